/** The facts about an issue that every issue tool reports, without its text. */
import type { Schemas } from '../api/schemas.ts';
import type { Repository } from '../tools/arguments.ts';

/** What GitHub shows in the place of a deleted account. */
export const DELETED_USER = 'ghost';

export interface IssueSummary extends Repository {
  readonly number: number;
  readonly url: string;
  readonly title: string;
  readonly is_pull_request: boolean;
  readonly state: string;
  readonly state_reason: string | undefined;
  readonly author: string;
  readonly created_at: string;
  readonly labels: readonly string[];
  readonly assignees: readonly string[];
  readonly milestone: string | undefined;
  readonly locked: boolean;
  readonly total_comments: number;
}

export function summarise(issue: Schemas['issue']): IssueSummary {
  // Taken from the reply, because GitHub redirects to a renamed repository and to a transferred issue.
  const [owner = '', repo = ''] = issue.repository_url.split('/').slice(-2);
  return {
    owner,
    repo,
    number: issue.number,
    url: issue.html_url,
    title: issue.title,
    is_pull_request: issue.pull_request !== undefined,
    state: issue.pull_request?.merged_at ? 'merged' : issue.state,
    state_reason: issue.state_reason ?? undefined,
    author: issue.user?.login ?? DELETED_USER,
    created_at: issue.created_at,
    labels: issue.labels.flatMap((label) => (typeof label === 'string' ? label : (label.name ?? []))),
    assignees: issue.assignees?.map(({ login }) => login) ?? [],
    milestone: issue.milestone?.title,
    locked: issue.locked,
    total_comments: issue.comments,
  };
}
