/** The tool that adds, removes and reorders sub-issues. */
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { hasStatus, Refusal } from '../api/errors.ts';
import { confirmed, once, RECOVERED } from '../api/once.ts';
import { fetchIssue, issueFields, type IssueAddress } from '../issues/fetch-issue.ts';
import { joined, lines } from '../results/text.ts';
import { fullName, integerField } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { addressOf, referenceField } from './reference.ts';

/** GitHub's limit for one parent, so one page holds them all. */
const MAX_SUB_ISSUES = 100;
const PAST = { add: 'Added', remove: 'Removed', move: 'Moved' };

const parameters = z
  .strictObject({
    ...issueFields,
    action: z.enum(['add', 'remove', 'move']),
    sub_issue: referenceField.describe('Number or owner/repo#12'),
    position: integerField(1).optional().describe('For move; 1 is first'),
    replace_parent: z.boolean().optional(),
  })
  .refine(
    ({ action, position }) => (action === 'move') === (position !== undefined),
    'position goes with move, and move needs it',
  );

type Args = z.output<typeof parameters>;

export const manageSubIssue = githubTool({
  name: 'github_manage_sub_issue',
  description: 'Add, remove or reorder a sub-issue of issue_number.',
  parameters,
  access: 'write',
  switch: 'enableTriageTools',
  advice:
    'An issue has one parent: `replace_parent` takes it from its present one. Removing a sub-issue does not close it.',
  otherRepositories: (args) => [addressOf(args.sub_issue, args)],

  intent: (args) =>
    joined(
      ' ',
      `under issue ${nameOf(args)}, ${args.action} the sub-issue ${nameOf(addressOf(args.sub_issue, args))}`,
      args.position !== undefined && `to position ${args.position}`,
      args.action === 'add' && args.replace_parent && 'and take it from its present parent',
    ) + '.',

  async run(args, github) {
    const { owner, repo, issue_number, action } = args;
    const parent = { owner, repo, issue_number };
    const child = addressOf(args.sub_issue, parent);
    const [issue, ids] = await Promise.all([fetchIssue(child, github), subIssueIds(parent, github)]);
    if (issue.pull_request)
      throw new Refusal(422, `${nameOf(child)} is a pull request. Only an issue can be a sub-issue.`);
    const id = Number(issue.id);
    if (action === 'move' && !ids.includes(id)) {
      throw new Refusal(422, `${nameOf(child)} is not a sub-issue of ${nameOf(parent)}. Add it first.`);
    }

    const result = { action, parent: nameOf(parent), sub_issue: nameOf(child) };
    if (isDone(args, id, ids)) return { ...result, changed: false, recovered: false };
    const { recovered } = await once({
      send: async () => confirmed(await send(args, id, ids, github), 'number'),
      find: async () => (isDone(args, id, await subIssueIds(parent, github)) ? {} : undefined),
      howToCheck: `Read ${nameOf(parent)} before you try again.`,
    });
    return { ...result, changed: true, recovered };
  },

  render: ({ action, parent, sub_issue, changed, recovered }) =>
    changed
      ? lines(`${PAST[action]} the sub-issue ${sub_issue} of ${parent}`, recovered && RECOVERED)
      : `Nothing to ${action}: the sub-issues of ${parent} were that way already.`,
});

function nameOf(address: IssueAddress): string {
  return `${fullName(address)}#${address.issue_number}`;
}

async function subIssueIds(parent: IssueAddress, { rest }: GitHub): Promise<number[]> {
  const route = 'GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues';
  return (await rest(route, { ...parent, per_page: MAX_SUB_ISSUES })).data.map(({ id }) => Number(id));
}

/** A position past the end means the end. */
function isDone({ action, position = 1 }: Args, id: number, ids: readonly number[]): boolean {
  return action === 'move'
    ? ids[Math.min(position, ids.length) - 1] === id
    : ids.includes(id) === (action === 'add');
}

async function send(
  args: Args,
  id: number,
  ids: readonly number[],
  { rest }: GitHub,
): Promise<{ number?: number }> {
  const { owner, repo, issue_number, action, position = 1, replace_parent } = args;
  const target = { owner, repo, issue_number, sub_issue_id: id };
  if (action === 'remove')
    return (await rest('DELETE /repos/{owner}/{repo}/issues/{issue_number}/sub_issue', target)).data;
  if (action === 'add') {
    const route = 'POST /repos/{owner}/{repo}/issues/{issue_number}/sub_issues';
    const { data } = await rest(route, { ...target, ...(replace_parent && { replace_parent }) }).catch(
      (error: unknown) => {
        if (!hasStatus(error, 422) || !error.message.includes('one parent')) throw error;
        throw new Refusal(
          422,
          'An issue has only one parent, and this one has another. Give replace_parent: true to move it here.',
        );
      },
    );
    return data;
  }
  const others = ids.filter((other) => other !== id);
  const neighbour: object =
    position > others.length ? { after_id: others.at(-1) } : { before_id: others[position - 1] };
  const route = 'PATCH /repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority';
  return (await rest(route, { ...target, ...neighbour })).data;
}
