/** The tool that publishes a review, or answers one thread. */
import * as z from 'zod';
import type { Clients } from '../../api/clients.ts';
import { makeInTurn, partsOf, renderAccount, type Step } from '../../api/steps.ts';
import { rememberShown, requireAsShown } from '../../approval/as-shown.ts';
import { cited } from '../../approval/wording.ts';
import { commentField } from '../../issues/body-edits.ts';
import { counted, joined, lines, shortSha } from '../../results/text.ts';
import { githubTool } from '../../tools/tool.ts';
import { addressOf, fetchPull, pullFields, pullName } from '../address.ts';
import { requireHead, shaField } from '../branches.ts';
import { findThread, replyStep, resolveStep } from './answer-thread.ts';
import { asSent, lineCommentField, linesOf } from './line-comments.ts';
import { submitReview } from './submit.ts';
import { placeOf } from './threads.ts';

const VERBS = { COMMENT: 'comment', APPROVE: 'APPROVE', REQUEST_CHANGES: 'request changes' };

const fields = z.strictObject({
  ...pullFields,
  event: z
    .preprocess((given) => String(given).toUpperCase(), z.enum(['COMMENT', 'APPROVE', 'REQUEST_CHANGES']))
    .optional(),
  sha: shaField.optional(),
  body: commentField.optional(),
  comments: z.array(lineCommentField).max(100).optional(),
  thread_id: z.string().trim().min(1).max(200).optional(),
  resolve: z.boolean().optional(),
});

type Wish = z.output<typeof fields>;

export const reviewPullRequest = githubTool({
  name: 'github_review_pull_request',
  description:
    'Publish a review with comments on diff lines; APPROVE needs the head sha. Or with thread_id: reply with body, or resolve.',
  parameters: fields.superRefine((wish, check) => {
    const mistake = mistakeIn(wish);
    if (mistake) check.addIssue(mistake);
  }),
  access: 'write',
  switch: 'enableGitDataTools',
  advice:
    'Put all comments in one review. `line` counts in the new file, or with `side: LEFT` in the old one. `suggestion` is the code that replaces `start_line` to `line`. Give `sha` to be stopped if the head has moved since you read it.',

  async intent(wish, github) {
    const { subject, steps, head } = await plan(wish, github);
    rememberShown(wish, { 'The head': head }, github);
    return joined(
      '. ',
      `in pull request ${pullName(wish)} (${subject}): ${partsOf(steps).join(', ')}`,
      wish.body && `Text: “${wish.body}”`,
      ...(wish.comments ?? []).map((comment) => `On ${linesOf(comment)}: “${asSent(comment).body}”`),
    );
  },

  async run(wish, github) {
    const { steps, head } = await plan(wish, github);
    requireAsShown(wish, { 'The head': head }, github);
    return { ...addressOf(wish), ...(await makeInTurn(steps)) };
  },

  render: (result) => lines(`Pull request ${pullName(result)}`, renderAccount(result)),
});

function mistakeIn({ event, sha, body, comments = [], thread_id, resolve }: Wish): string | undefined {
  if (thread_id !== undefined) {
    if (comments.length > 0 || (event ?? 'COMMENT') !== 'COMMENT')
      return 'Answer a thread and publish a review in separate calls';
    return (body ?? resolve) === undefined ? 'Give body to reply to the thread, or resolve' : undefined;
  }
  if (resolve !== undefined) return 'resolve needs a thread_id';
  if (event === 'APPROVE') return sha ? undefined : 'An approval needs sha, the head that you reviewed';
  if (event === 'REQUEST_CHANGES' && body === undefined) return 'Say in body what should change';
  return body === undefined && comments.length === 0 ? 'Give a body or comments' : undefined;
}

async function plan(wish: Wish, github: Clients): Promise<{ subject: string; steps: Step[]; head?: string }> {
  const { event = 'COMMENT', body = '', comments = [], thread_id, resolve } = wish;
  if (thread_id !== undefined) {
    const thread = await findThread(thread_id, wish, github);
    const steps = [
      ...(body ? [replyStep(thread, body, wish, github)] : []),
      ...(resolve === undefined ? [] : [resolveStep(thread_id, resolve, wish, github)]),
    ];
    return { subject: `thread on ${placeOf(thread)}, ${cited(thread.comments[0]?.body)}`, steps };
  }

  const { title, head } = await fetchPull(wish, github);
  requireHead(wish.sha ?? head.sha, head.sha);
  const what = joined(
    ' ',
    `publish a review of ${shortSha(head.sha)} (${VERBS[event]})`,
    comments.length > 0 && `with ${counted(comments.length, 'comment')} on lines`,
  );
  const make = (): ReturnType<Step['make']> =>
    submitReview({ event, body, comments, sha: head.sha }, wish, github);
  return { subject: cited(title), steps: [{ parts: [what], make }], head: head.sha };
}
