/** The tool that opens a pull request, or reports the one that is open already. */
import * as z from 'zod';
import type { Clients } from '../api/clients.ts';
import { hasStatus, Refusal } from '../api/errors.ts';
import { confirmed, once, RECOVERED } from '../api/once.ts';
import { defaultBranchOf } from '../files/missing.ts';
import { markdownField } from '../issues/body-edits.ts';
import { joined, lines } from '../results/text.ts';
import { branchField, fullName, repositoryFields, textField } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { pullName, type AnyPull } from './address.ts';
import { explainedBase, headField, headLabel, headOf } from './branches.ts';

const parameters = z.strictObject({
  ...repositoryFields,
  title: textField(256).trim().min(1),
  head: headField,
  base: branchField.optional(),
  body: markdownField.optional(),
  draft: z.boolean().optional(),
});

type Draft = z.output<typeof parameters> & { readonly base: string };

export const createPullRequest = githubTool({
  name: 'github_create_pull_request',
  description: "Open a pull request from head (a fork's: owner:branch) into base, or the default branch.",
  parameters,
  access: 'write',
  switch: 'enableGitDataTools',
  advice: 'Write "Fixes #12" in `body` to close that issue with the merge.',
  otherRepositories: ({ head, owner, repo }) => [{ owner: head.owner ?? owner, repo: head.repo ?? repo }],

  intent: async ({ head, base, title, body, draft, ...repository }, github) =>
    joined(
      '. ',
      `open a ${draft ? 'draft ' : ''}pull request in ${fullName(repository)}, from ${joined(':', head.owner, head.repo, head.branch)} into ${base ?? (await defaultBranchOf(repository, github))}`,
      `Title: “${title}”`,
      body ? `Text: “${body}”` : 'It has no text.',
    ),

  async run(args, github) {
    const draft = { ...args, base: args.base ?? (await defaultBranchOf(args, github)) };
    const { made, ...how } = await open(draft, github);
    return {
      ...{ owner: made.base.repo.owner.login, repo: made.base.repo.name, pull_number: made.number, ...how },
      ...{ url: made.html_url, draft: made.draft ?? false },
      ...{ head: headOf(made), head_sha: made.head.sha, base: made.base.ref },
    };
  },

  render: (pull) =>
    lines(
      pull.existed
        ? `Nothing was created: ${pullName(pull)} is open already for these branches, and keeps its title and text. Change it with github_update_pull_request.`
        : `Opened ${pull.draft ? 'draft ' : ''}pull request ${pullName(pull)}`,
      `From ${pull.head} at ${pull.head_sha} into ${pull.base}`,
      pull.url,
      pull.recovered && RECOVERED,
    ),
});

async function open(
  draft: Draft,
  github: Clients,
): Promise<{ made: AnyPull; recovered: boolean; existed: boolean }> {
  const { owner, repo, title, head, base, body = '' } = draft;
  const branches = { owner, repo, head: headLabel(head, draft), base };
  const list = (): Promise<{ data: AnyPull[]; headers: { date?: string } }> =>
    github.rest('GET /repos/{owner}/{repo}/pulls', branches);
  try {
    const outcome = await once<AnyPull>({
      async send() {
        const fields = {
          title,
          body,
          draft: draft.draft ?? false,
          ...(head.repo && { head_repo: head.repo }),
        };
        return confirmed(
          (await github.rest('POST /repos/{owner}/{repo}/pulls', { ...branches, ...fields })).data,
          'head',
        );
      },
      async find(isNew) {
        const { data, headers } = await list();
        return data.find((pull) => isNew(pull.created_at, headers));
      },
      howToCheck: 'Look for it with github_list_pull_requests and its head before you try again.',
    });
    return { ...outcome, existed: false };
  } catch (error) {
    const isTwin = hasStatus(error, 422) && error.message.includes('already exists');
    const [existing] = isTwin ? (await list()).data : [];
    if (existing) return { made: existing, recovered: false, existed: true };
    throw explainedHead(await explainedBase(error, draft, base, github), branches.head);
  }
}

function explainedHead(error: unknown, label: string): unknown {
  if (!hasStatus(error, 422)) return error;
  if (/\bhead invalid/.test(error.message))
    return new Refusal(
      422,
      `GitHub has no branch ${label}. Push it first; a fork's branch is written owner:branch.`,
    );
  if (error.message.includes('No commits between'))
    return new Refusal(
      422,
      `${label} has no commit that the base lacks. Commit to it first, or swap head and base.`,
    );
  return error;
}
