/** The tool that comments on an issue or a pull request. */
import * as z from 'zod';
import { RECOVERED } from '../api/once.ts';
import { lines } from '../results/text.ts';
import { fullName } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { commentField } from './body-edits.ts';
import { commentOnce } from './comment-once.ts';
import { issueFields } from './fetch-issue.ts';

export const addComment = githubTool({
  name: 'github_add_issue_comment',
  description: 'Comment on an issue or pull request.',
  parameters: z.strictObject({ ...issueFields, body: commentField }),
  access: 'write',
  switch: 'enableIssueWrites',
  intent: (args) => `comment on ${fullName(args)}#${args.issue_number}: “${args.body}”`,

  async run({ body, ...address }, github) {
    const { made, recovered } = await commentOnce(address, body, github);
    return { id: made.id, url: made.html_url, recovered };
  },

  render: ({ url, recovered }) => lines(`Posted the comment: ${url}`, recovered && RECOVERED),
});
