/** The tool that reads an issue and its comments. */
import * as z from 'zod';
import { safeMessage } from '@dsh-tack/credentials';
import type { GitHub } from '../api/connector.ts';
import type { Schemas } from '../api/schemas.ts';
import { fullName, integerField, repositoryFields } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { fetchIssue } from './fetch-issue.ts';
import { DELETED_USER, summarise, type IssueSummary } from './summary.ts';
import { renderThread, viewThread, type Post, type Thread } from './thread-view.ts';

export const getIssue = githubTool({
  name: 'github_get_issue',
  description: 'Read a GitHub issue with its comments, oldest first.',
  parameters: z.strictObject({
    ...repositoryFields,
    issue_number: integerField(1),
    from_comment: integerField(0).optional().describe('Start at this comment; 0 is the description'),
    offset: integerField(0).optional().describe('From a cut result'),
  }),
  access: 'read',
  advice: 'The last comments often settle an issue: in a long thread, jump to them with `from_comment`.',
  intent: (args) => `read issue ${fullName(args)}#${args.issue_number} and its comments.`,

  async run({ from_comment = 0, offset = 0, ...address }, github) {
    const data = await fetchIssue(address, github);
    const issue = summarise(data);
    const thread =
      from_comment === 0
        ? await fromDescription(postOf(data, 0), issue, github)
        : await commentsFrom(from_comment, issue, github);
    return viewThread({ issue, ...thread }, offset, github.settings.maxResultChars);
  },

  render: renderThread,
});

/** The description is worth having even when the comments cannot be read. */
async function fromDescription(
  description: Post,
  issue: IssueSummary,
  github: GitHub,
): Promise<Omit<Thread, 'issue'>> {
  try {
    const { posts, goesOn } = await commentsFrom(1, issue, github);
    return { posts: [description, ...posts], goesOn };
  } catch (error) {
    return {
      posts: [description],
      goesOn: true,
      warning: `The comments could not be read. ${safeMessage(error)}`,
    };
  }
}

/** The comments from one position to the end of its page. */
async function commentsFrom(
  position: number,
  issue: IssueSummary,
  github: GitHub,
): Promise<Omit<Thread, 'issue'>> {
  if (position > issue.total_comments) return { posts: [], goesOn: false };
  const per_page = github.settings.maxPerPage;
  const { data, headers } = await github.rest('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', {
    owner: issue.owner,
    repo: issue.repo,
    issue_number: issue.number,
    per_page,
    page: Math.ceil(position / per_page),
  });
  return {
    posts: data.slice((position - 1) % per_page).map((comment, index) => postOf(comment, position + index)),
    goesOn: headers.link?.includes('rel="next"') ?? false,
  };
}

function postOf(post: Schemas['issue' | 'issue-comment'], position: number): Post {
  return {
    position,
    author: post.user?.login ?? DELETED_USER,
    association: post.author_association,
    created_at: post.created_at,
    body: post.body ?? '',
    offset: 0,
  };
}
