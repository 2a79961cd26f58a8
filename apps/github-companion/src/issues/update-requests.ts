/** The requests of an update. Labels and assignees go by their own routes, since an edit of the issue would replace the set. */
import type { GitHub } from '../api/connector.ts';
import { hasStatus } from '../api/errors.ts';
import { confirmed } from '../api/once.ts';
import { fieldChanges, nameChange, type Change, type Issue, type IssueFields } from './changes.ts';
import { fetchIssue, type IssueAddress } from './fetch-issue.ts';

export interface Update {
  readonly address: IssueAddress;
  readonly fields: IssueFields;
  readonly add_labels: string[];
  readonly remove_labels: string[];
  readonly add_assignees: string[];
  readonly remove_assignees: string[];
}

export interface UpdateRequest {
  readonly changes: readonly Change[];
  /** Gives what the reply tells of the issue. */
  readonly send: () => Promise<Partial<Issue>>;
}

/** Removals come first, because an issue holds only so many. */
export function requestsOf(update: Update, github: GitHub): UpdateRequest[] {
  const { address, fields, add_labels, remove_labels, add_assignees, remove_assignees } = update;
  const { rest } = github;
  const issueIn = ({ data }: { data: Issue }): Issue => confirmed(data, 'number');
  const labelsIn = ({ data }: { data: Issue['labels'] }): Partial<Issue> => ({
    labels: confirmed(data, 'length'),
  });
  return [
    {
      changes: fieldChanges(fields),
      send: () =>
        rest('PATCH /repos/{owner}/{repo}/issues/{issue_number}', { ...address, ...(fields as object) }).then(
          issueIn,
        ),
    },
    ...remove_labels.map((name) => ({
      changes: [nameChange('remove', 'labels', name)],
      send: () =>
        rest('DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}', { ...address, name }).then(
          labelsIn,
          (error: unknown) => {
            // Somebody else may have removed it just now.
            if (!hasStatus(error, 404)) throw error;
            return fetchIssue(address, github);
          },
        ),
    })),
    {
      changes: add_labels.map((name) => nameChange('add', 'labels', name)),
      send: () =>
        rest('POST /repos/{owner}/{repo}/issues/{issue_number}/labels', {
          ...address,
          labels: add_labels,
        }).then(labelsIn),
    },
    {
      changes: remove_assignees.map((login) => nameChange('remove', 'assignees', login)),
      send: () =>
        rest('DELETE /repos/{owner}/{repo}/issues/{issue_number}/assignees', {
          ...address,
          assignees: remove_assignees,
        }).then(issueIn),
    },
    {
      changes: add_assignees.map((login) => nameChange('add', 'assignees', login)),
      send: () =>
        rest('POST /repos/{owner}/{repo}/issues/{issue_number}/assignees', {
          ...address,
          assignees: add_assignees,
        }).then(issueIn),
    },
  ];
}
