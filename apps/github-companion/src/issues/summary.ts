/** The facts about an issue that every issue tool reports, without its text. */
import type { Schemas } from '../api/schemas.ts';
import { fullName, type Repository } from '../tools/arguments.ts';
import { issueRow, repositoryOf, type IssueRow } from './row.ts';

export interface IssueSummary extends Repository, Omit<IssueRow, 'repository'> {
  readonly url: string;
  readonly state_reason: string | undefined;
  readonly type: string | undefined;
  readonly milestone: string | undefined;
  readonly locked: boolean;
}

export function summarise(issue: Schemas['issue']): IssueSummary {
  return {
    ...repositoryOf(issue),
    ...issueRow(issue),
    url: issue.html_url,
    state_reason: issue.state_reason ?? undefined,
    type: issue.type?.name,
    milestone: issue.milestone?.title,
    locked: issue.locked,
  };
}

/** Such as "issue acme/site#12". */
export function nameOf(issue: IssueSummary): string {
  return `${issue.is_pull_request ? 'pull request' : 'issue'} ${fullName(issue)}#${issue.number}`;
}
