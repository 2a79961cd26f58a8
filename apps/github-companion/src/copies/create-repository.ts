/** The tool that creates a repository. It is always private: publishing one is left to a person. */
import * as z from 'zod';
import type { Clients } from '../api/clients.ts';
import { hasStatus, Refusal } from '../api/errors.ts';
import { confirmed, once, RECOVERED } from '../api/once.ts';
import { joined, lines } from '../results/text.ts';
import { fullName, repositoryFields, textField, type Repository } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { accountFor, holderOf, visibilityOf, type Account, type Details } from './lookup.ts';

const parameters = z.strictObject({
  owner: repositoryFields.owner.optional().describe('An organisation; omit for yourself'),
  repo: repositoryFields.repo,
  description: textField(350).optional(),
  auto_init: z.boolean().optional().describe('Start with a README'),
});

type Request = z.output<typeof parameters>;
type Target = Repository & Account;

export const createRepository = githubTool({
  name: 'github_create_repository',
  description: 'Create a repository. It is always private.',
  parameters,
  access: 'write',
  switch: 'enableRepoCreation',
  advice:
    'Leave it empty when github_push_files will fill it. Only the user can make it public, on the website.',
  intent: async (args, github) =>
    joined(
      ' ',
      `create the private repository ${fullName(await freeTarget(args, github))}${args.auto_init ? ', with a README' : ''}.`,
      args.description && `Description: “${args.description}”`,
    ),

  async run(args, github) {
    const target = await freeTarget(args, github);
    const { made, recovered } = await once({
      send: () => send(target, args, github),
      find: () => holderOf(target, github),
      howToCheck: `Look for ${fullName(target)} with github_get_repository.`,
    });
    const { full_name, html_url: url, default_branch } = made;
    return {
      full_name,
      url,
      default_branch,
      visibility: visibilityOf(made),
      is_empty: !args.auto_init,
      recovered,
    };
  },

  render: ({ full_name, url, default_branch, visibility, is_empty, recovered }) =>
    lines(
      visibility !== 'private' &&
        `WARNING: ${full_name} is NOT PRIVATE, although that was asked for. Push nothing to it, and tell the user now to change its visibility or delete it.`,
      `Created the ${visibility} repository ${full_name}: ${url}`,
      `Its default branch is ${default_branch}, with ${is_empty ? 'no commits yet' : 'a README'}.`,
      recovered && RECOVERED,
    ),
});

/** Since the name is free beforehand, whatever has it after a lost reply is the new repository. */
async function freeTarget({ owner, repo }: Request, github: Clients): Promise<Target> {
  const target = { ...(await accountFor(owner, github)), repo };
  const holder = await holderOf(target, github);
  if (holder === undefined) return target;
  throw new Refusal(
    422,
    `${holder.full_name} already exists, and is ${visibilityOf(holder)}. Choose another name.`,
  );
}

async function send(
  target: Target,
  { description, auto_init = false }: Request,
  { rest }: Clients,
): Promise<Details> {
  const body = { name: target.repo, private: true, auto_init, ...(description && { description }) };
  try {
    const { data } = await (target.isOrganisation
      ? rest('POST /orgs/{org}/repos', { ...body, org: target.owner, visibility: 'private' })
      : rest('POST /user/repos', body));
    return confirmed(data, 'full_name');
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
    const fix = "Name an organisation of the token's user, or none; a classic token needs the repo scope.";
    throw new Refusal(404, `The token cannot create repositories for ${target.owner}. ${fix}`);
  }
}
