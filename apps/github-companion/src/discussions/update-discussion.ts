/** The tool that comments on a discussion, replies to a comment, or marks the answer. */
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { Refusal } from '../api/errors.ts';
import { confirmed, RECOVERED } from '../api/once.ts';
import { cited } from '../approval/wording.ts';
import { loginOf } from '../issues/posts.ts';
import { lines } from '../results/text.ts';
import { fullName, textField } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { discussionFields } from './discussion-query.ts';
import { postOnce, RECENT_SELECTION, type Published, type Recent } from './post-once.ts';
import { findTarget, type Target } from './target.ts';

const ADD = `mutation($input: AddDiscussionCommentInput!) { addDiscussionComment(input: $input) { comment { id url } } }`;
const MARK = `mutation($id: ID!) { markDiscussionCommentAsAnswer(input: { id: $id }) { discussion { id } } }`;
const RECENT = `query($id: ID!) { node(id: $id) {
  ... on Discussion { recent: comments(last: 10) { ${RECENT_SELECTION} } }
  ... on DiscussionComment { recent: replies(last: 10) { ${RECENT_SELECTION} } }
} }`;

const commentId = z.string().trim().min(1).max(100).optional().describe('Comment id');

const parameters = z
  .strictObject({
    ...discussionFields,
    comment: textField(65_536).regex(/\S/, 'GitHub needs some text').optional(),
    reply_to: commentId,
    mark_answer: commentId,
  })
  .refine(
    ({ comment, reply_to, mark_answer }) => (mark_answer ? !comment && !reply_to : comment),
    'Give either comment, with reply_to for a reply, or mark_answer',
  );

export const updateDiscussion = githubTool({
  name: 'github_update_discussion',
  description: 'Comment or reply in a discussion, or mark its answer.',
  parameters,
  access: 'write',
  switch: 'enableDiscussionTools',

  async intent(args, github) {
    const { discussion, comment } = await targetOf(args, github);
    const place = `in discussion ${fullName(args)}#${args.discussion_number} (${cited(discussion.title, 120)})`;
    const other =
      comment && `the comment by ${loginOf(comment.author)} that starts ${cited(comment.body, 120)}`;
    if (args.comment === undefined) return `${place}, mark as the answer ${other ?? ''}.`;
    return `${place}, ${other ? `reply to ${other}` : 'add a comment'}. Text: “${args.comment}”`;
  },

  async run(args, github): Promise<Partial<Published> & { recovered?: boolean }> {
    const target = await targetOf(args, github);
    if (args.comment !== undefined) return addComment(args.comment, target, github);
    const { data } = await github.mutate<{ markDiscussionCommentAsAnswer: { discussion: unknown } }>(MARK, {
      id: args.mark_answer,
    });
    confirmed(data.markDiscussionCommentAsAnswer, 'discussion');
    return {};
  },

  render: ({ id, url, recovered }) =>
    id === undefined
      ? 'Marked the answer.'
      : lines(`Commented, with the id ${id}`, url, recovered && RECOVERED),
});

async function targetOf(args: z.output<typeof parameters>, github: GitHub): Promise<Target> {
  const { owner, repo, discussion_number, reply_to, mark_answer } = args;
  const target = await findTarget({ owner, repo, discussion_number }, reply_to ?? mark_answer, github);
  if (mark_answer === undefined || target.discussion.category.isAnswerable) return target;
  throw new Refusal(
    422,
    "This discussion's category takes no answers. Only a question-and-answer category does.",
  );
}

function addComment(
  body: string,
  { discussion, comment }: Target,
  github: GitHub,
): ReturnType<typeof postOnce> {
  // Replies go one level deep, so an answer to a reply joins the same thread.
  const replyToId = comment?.replyTo?.id ?? comment?.id;
  return postOnce({
    body,
    async send() {
      const input = { discussionId: discussion.id, replyToId, body };
      const { data } = await github.mutate<{ addDiscussionComment: { comment: Published } }>(ADD, { input });
      return confirmed(confirmed(data.addDiscussionComment, 'comment').comment, 'url');
    },
    recent: async () =>
      (await github.query<{ node: { recent: Recent } }>(RECENT, { id: replyToId ?? discussion.id })).data.node
        .recent,
    howToCheck: 'Read the discussion before you try again.',
  });
}
