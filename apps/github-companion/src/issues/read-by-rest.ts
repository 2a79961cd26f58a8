/** Reads an issue by REST: without a token, from a later comment, or where GraphQL will not serve it. */
import { safeMessage } from '@dsh-tack/credentials';
import type { GitHub } from '../api/connector.ts';
import type { Schemas } from '../api/schemas.ts';
import { fullName } from '../tools/arguments.ts';
import { fetchIssue, type IssueAddress } from './fetch-issue.ts';
import type { IssueReading, Relative } from './issue-view.ts';
import { postOfRest } from './posts.ts';
import { restThread } from './rest-thread.ts';
import { repositoryOf } from './row.ts';
import { summarise } from './summary.ts';
import { isFirstRead, type ThreadRange } from './thread.ts';

export async function readByRest(
  given: IssueAddress,
  range: ThreadRange,
  github: GitHub,
): Promise<IssueReading> {
  const data = await fetchIssue(given, github);
  const issue = summarise(data);
  const address = { ...repositoryOf(data), issue_number: issue.number };
  const conversation = { ...address, description: postOfRest(data, 0), total_comments: issue.total_comments };
  const [{ warning, ...thread }, { relatives, warnings }] = await Promise.all([
    restThread(conversation, range, github),
    isFirstRead(range) ? relativesOf(data, address, github) : { relatives: [], warnings: [] },
  ]);
  return {
    issue,
    thread,
    relatives,
    sub_issues: data.sub_issues_summary,
    warnings: warning === undefined ? warnings : [...warnings, warning],
  };
}

async function relativesOf(
  { parent_issue_url, sub_issues_summary }: Schemas['issue'],
  address: IssueAddress,
  { rest }: GitHub,
): Promise<{ relatives: Relative[]; warnings: string[] }> {
  try {
    const [parent, children] = await Promise.all([
      parent_issue_url
        ? rest('GET /repos/{owner}/{repo}/issues/{issue_number}/parent', { ...address })
        : undefined,
      sub_issues_summary?.total
        ? rest('GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues', { ...address, per_page: 100 })
        : undefined,
    ]);
    const subIssues = children?.data.map((child) => relativeOf('Sub-issue', child)) ?? [];
    return {
      relatives: parent ? [relativeOf('Parent', parent.data), ...subIssues] : subIssues,
      warnings: [],
    };
  } catch (error) {
    return { relatives: [], warnings: [`Its parent or sub-issues could not be read. ${safeMessage(error)}`] };
  }
}

function relativeOf(relation: Relative['relation'], issue: Schemas['issue']): Relative {
  const { number, title, state } = issue;
  return { relation, repository: fullName(repositoryOf(issue)), number, title, state };
}
