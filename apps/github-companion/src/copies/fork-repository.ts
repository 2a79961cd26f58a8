/** The tool that forks a repository. */
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { Clients } from '../api/clients.ts';
import { hasStatus, Refusal } from '../api/errors.ts';
import { confirmed, once, RECOVERED } from '../api/once.ts';
import { isSameName } from '../issues/fields.ts';
import { lines } from '../results/text.ts';
import { fullName, loginField, repositoryFields, type Repository } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import {
  accountFor,
  addressOf,
  holderOf,
  readRepository,
  visibilityOf,
  type Account,
  type Details,
} from './lookup.ts';

/** Before each look at a new fork, whose commits GitHub copies in the background. */
const PAUSES_MS = [0, 500, 1000, 2000, 4000];

const AUDIENCES: Readonly<Record<string, string>> = {
  public: 'The fork will be public: anyone can see it, and all that is pushed to it.',
  private:
    "The fork will be private: seen by those with access to it, who can include the original's owners and teams.",
};
const ENTERPRISE_AUDIENCE = 'The original is internal, so other members of the enterprise may see the fork.';

const parameters = z.strictObject({
  ...repositoryFields,
  organization: loginField.optional(),
  name: repositoryFields.repo.optional(),
});

type Request = z.output<typeof parameters>;

interface Plan {
  readonly source: Details;
  readonly target: Repository & Account;
  readonly existing: Details | undefined;
}

export const forkRepository = githubTool({
  name: 'github_fork_repository',
  description: 'Fork a repository to your account or an organization.',
  parameters,
  access: 'write',
  switch: 'enableGitDataTools',
  advice:
    'An account has one fork of a repository; asking again gives that one. A fork of a public repository is public.',
  otherRepositories: ({ organization, repo, name = repo }) =>
    organization ? [{ owner: organization, repo: name }] : [],

  async intent(args, github) {
    const { source, target } = await plan(args, github);
    return `create ${fullName(target)} as a fork of ${source.full_name}. ${AUDIENCES[visibilityOf(source)] ?? ENTERPRISE_AUDIENCE}`;
  },

  async run(args, github) {
    const { source, target, existing } = await plan(args, github);
    const { made, recovered } = existing
      ? { made: existing, recovered: false }
      : await once({
          send: () => send(source, target, args.name, github),
          find: () =>
            holderOf(target, github).then((found) => (found && isForkOf(source, found) ? found : undefined)),
          howToCheck: 'Look for the fork with github_list_forks.',
        });
    const { full_name, html_url: url, default_branch } = made;
    // With a fork under another name, GitHub makes none and answers with that one.
    const existed = existing !== undefined || !isSameName(full_name, fullName(target));
    const is_allowed = github.allowlist.allows(full_name);
    const is_ready = is_allowed && (await becomesUsable(addressOf(made), github));
    return {
      ...{ full_name, url, default_branch, source: source.full_name, visibility: visibilityOf(made) },
      ...{ existed, is_allowed, is_ready, recovered },
    };
  },

  render: (fork) =>
    lines(
      `${fork.existed ? `${fork.source} is already forked as` : `Forked ${fork.source} to`} ${fork.full_name} (${fork.visibility}, default branch ${fork.default_branch}): ${fork.url}`,
      fork.is_allowed
        ? !fork.is_ready &&
            'Its commits cannot be read yet; copying can take GitHub five minutes. Check with github_list_commits.'
        : 'It is not in the allowedRepositories setting, so these tools cannot use it.',
      fork.recovered && RECOVERED,
    ),
});

async function plan(args: Request, github: Clients): Promise<Plan> {
  const [source, account] = await Promise.all([
    readRepository(args, github),
    accountFor(args.organization, github),
  ]);
  const target = { ...account, repo: args.name ?? source.name };
  github.allowlist.require(fullName(target));
  if (isSameName(target.owner, addressOf(source).owner) && !target.isOrganisation)
    throw new Refusal(
      422,
      `${source.full_name} is your own. Branch in it, or name an organization to fork to.`,
    );

  const existing = await holderOf(target, github);
  // GitHub would choose another name, which nobody has approved.
  if (existing && !isForkOf(source, existing))
    throw new Refusal(
      422,
      `${existing.full_name} exists and is not a fork of ${source.full_name}. Give another name.`,
    );
  return { source, target, existing };
}

function isForkOf(source: Details, candidate: Details): boolean {
  const rootOf = (details: Details): Details['id'] => (details.source ?? details.parent ?? details).id;
  return candidate.fork && candidate.id !== source.id && rootOf(candidate) === rootOf(source);
}

async function send(
  source: Details,
  target: Account,
  name: string | undefined,
  { rest }: Clients,
): Promise<Details> {
  const { data } = await rest('POST /repos/{owner}/{repo}/forks', {
    ...addressOf(source),
    data: { ...(target.isOrganisation && { organization: target.owner }), name },
  });
  return confirmed(data, 'full_name');
}

/** It never throws, because the fork exists and must be reported. */
async function becomesUsable(fork: Repository, { rest, signal }: Clients): Promise<boolean> {
  for (const pauseMs of PAUSES_MS) {
    try {
      await sleep(pauseMs, undefined, { signal });
      await rest('GET /repos/{owner}/{repo}/commits', { ...fork, per_page: 1 });
      return true;
    } catch (error) {
      if (!hasStatus(error, 404) && !hasStatus(error, 409)) return false;
    }
  }
  return false;
}
