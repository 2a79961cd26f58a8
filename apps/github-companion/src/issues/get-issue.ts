/** The tool that reads an issue and its comments. */
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { Refusal } from '../api/errors.ts';
import { graphOrRest } from '../api/graph-or-rest.ts';
import { counted } from '../results/text.ts';
import { fullName } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { issueFields, type IssueAddress } from './fetch-issue.ts';
import { renderIssue, viewIssue, type IssueReading } from './issue-view.ts';
import { readByGraphql } from './read-by-graphql.ts';
import { readByRest } from './read-by-rest.ts';
import { isFirstRead, threadFields, type ThreadRange } from './thread.ts';

export const getIssue = githubTool({
  name: 'github_get_issue',
  description:
    'Read an issue with its comments, sub-issues and linked pull requests. A cut thread still shows its newest comments.',
  parameters: z.strictObject({ ...issueFields, ...threadFields }),
  access: 'read',
  advice:
    'A long thread shows its start and its newest comments. Comments count from 1, and `from_comment` starts at any of them.',
  intent: (args) => `read issue ${fullName(args)}#${args.issue_number} and its comments.`,

  async run({ owner, repo, issue_number, ...range }, github) {
    const reading = await read({ owner, repo, issue_number }, range, github);
    if (reading.thread.posts.length === 0 || (range.from_comment ?? 0) > (range.to_comment ?? Infinity)) {
      const has = counted(reading.thread.total_comments, 'comment');
      throw new Refusal(
        422,
        `There is no comment in that range: the issue has ${has}. Check from_comment and to_comment.`,
      );
    }
    return viewIssue(reading, range, github.allowlist, github.settings.maxResultChars);
  },

  render: renderIssue,
});

function read(address: IssueAddress, range: ThreadRange, github: GitHub): Promise<IssueReading> {
  const byRest = (): Promise<IssueReading> => readByRest(address, range, github);
  return isFirstRead(range) ? graphOrRest(github, () => readByGraphql(address, github), byRest) : byRest();
}
