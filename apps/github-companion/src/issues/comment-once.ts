/** Posts a comment on an issue or a pull request with one request. */
import type { GitHub } from '../api/connector.ts';
import { confirmed, once } from '../api/once.ts';
import type { Schemas } from '../api/schemas.ts';
import { fullName } from '../tools/arguments.ts';
import { fetchIssue, type IssueAddress } from './fetch-issue.ts';

const PER_PAGE = 100;

export function commentOnce(
  { owner, repo, issue_number }: IssueAddress,
  body: string,
  github: GitHub,
): Promise<{ made: Schemas['issue-comment']; recovered: boolean }> {
  const { rest } = github;
  const address = { owner, repo, issue_number };
  return once({
    async send() {
      const { data } = await rest('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', {
        ...address,
        body,
      });
      return confirmed(data, 'issue_url');
    },
    async find(isNew) {
      const lastPage = Math.ceil((await fetchIssue(address, github)).comments / PER_PAGE);
      // A bot's quick reply can have begun a new page.
      for (const page of [lastPage, lastPage - 1].filter((each) => each > 0)) {
        const { data, headers } = await rest('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', {
          ...address,
          page,
          per_page: PER_PAGE,
        });
        const found = data.findLast(
          (each) => each.body?.trim() === body.trim() && isNew(each.created_at, headers),
        );
        if (found) return found;
      }
      return undefined;
    },
    howToCheck: `Read the last comments of ${fullName(address)}#${issue_number} before you try again.`,
  });
}
