/** The tool that reads a discussion. */
import * as z from 'zod';
import { threadFields } from '../issues/thread.ts';
import { fullName } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { discussionFields } from './discussion-query.ts';
import { renderDiscussion, viewDiscussion } from './discussion-view.ts';
import { readDiscussion } from './read-discussion.ts';

export const getDiscussion = githubTool({
  name: 'github_get_discussion',
  description: 'Read a discussion with its answer, comments and replies.',
  parameters: z.strictObject({ ...discussionFields, ...threadFields }),
  access: 'read',
  switch: 'enableDiscussionTools',
  needsToken: true,
  advice: 'Comments and replies are numbered together, and `from_comment` starts at any of them.',
  intent: (args) => `read discussion ${fullName(args)}#${args.discussion_number} and its comments.`,

  async run({ owner, repo, discussion_number, ...range }, github) {
    const address = { owner, repo, discussion_number };
    const reading = await readDiscussion(address, range, github);
    return viewDiscussion(address, reading, range, github.settings.maxResultChars);
  },

  render: renderDiscussion,
});
