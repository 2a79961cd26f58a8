/** An issue or a pull request as one line of a list. */
import type { Schemas } from '../api/schemas.ts';
import { clipped, counted, firstLine, joined } from '../results/text.ts';
import type { Repository } from '../tools/arguments.ts';
import { DELETED_USER } from './posts.ts';

const MAX_NAMES_CHARS = 200;

type Listed = Schemas['issue' | 'issue-search-result-item'];

export interface IssueRow {
  /** As `owner/name`. Absent when the whole list is of that repository. */
  readonly repository: string | undefined;
  readonly number: number;
  readonly title: string;
  readonly is_pull_request: boolean;
  readonly state: string;
  readonly author: string;
  readonly created_at: string;
  readonly updated_at: string;
  readonly labels: readonly string[];
  readonly assignees: readonly string[];
  readonly total_comments: number;
}

/** Taken from a reply, because GitHub redirects to a renamed repository and to a transferred issue. */
export function repositoryOf({ repository_url }: Pick<Listed, 'repository_url'>): Repository {
  const [owner = '', repo = ''] = repository_url.split('/').slice(-2);
  return { owner, repo };
}

export function issueRow(issue: Listed, repository?: string): IssueRow {
  return {
    repository,
    number: issue.number,
    title: issue.title,
    is_pull_request: issue.pull_request !== undefined,
    state: issue.pull_request?.merged_at ? 'merged' : issue.state,
    author: issue.user?.login ?? DELETED_USER,
    created_at: issue.created_at,
    updated_at: issue.updated_at,
    labels: issue.labels.flatMap((label) => (typeof label === 'string' ? label : (label.name ?? []))),
    assignees: issue.assignees?.map(({ login }) => login) ?? [],
    total_comments: issue.comments,
  };
}

/** What is open goes without saying. */
export function issueLine(row: IssueRow): string {
  const standing = joined(' ', row.state !== 'open' && row.state, row.is_pull_request && 'PR');
  return joined(
    ' ',
    `${row.repository ?? ''}#${row.number}`,
    standing && `(${standing})`,
    firstLine(row.title),
    row.labels.length > 0 && `[${clipped(row.labels.join(', '), MAX_NAMES_CHARS)}]`,
    row.assignees.length > 0 && clipped(`→ ${row.assignees.join(', ')}`, MAX_NAMES_CHARS),
    row.total_comments > 0 && counted(row.total_comments, 'comment'),
  );
}
