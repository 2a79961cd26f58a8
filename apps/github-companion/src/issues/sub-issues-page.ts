/** One page of an issue's sub-issues, which can belong to other repositories. */
import type { GitHub } from '../api/connector.ts';
import { restPage, type Page, type Paging } from '../results/paging.ts';
import { fullName } from '../tools/arguments.ts';
import type { IssueAddress } from './fetch-issue.ts';
import { isSameName } from './fields.ts';
import { issueRow, repositoryOf, type IssueRow } from './row.ts';

export async function subIssuesPage(
  parent: IssueAddress,
  state: string,
  { page, per_page }: Paging,
  { rest, allowlist }: GitHub,
): Promise<Page<IssueRow>> {
  const route = 'GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues';
  const { data, headers } = await rest(route, { ...parent, page, per_page });
  const { rows: allowed, note } = allowlist.sift(data, (issue) => fullName(repositoryOf(issue)));
  const rows = allowed
    .filter((issue) => state === 'all' || issue.state === state)
    .map((issue) => {
      const home = fullName(repositoryOf(issue));
      return issueRow(issue, isSameName(home, fullName(parent)) ? undefined : home);
    });
  return { ...restPage(headers, rows), notes: [note] };
}
