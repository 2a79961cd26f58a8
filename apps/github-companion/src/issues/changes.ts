/** What can be asked of an issue, each with the test of whether the issue has it. */
import type { Schemas } from '../api/schemas.ts';
import type { Part } from '../results/outcomes.ts';
import { isSameName } from './fields.ts';
import { issueRow } from './row.ts';

export type Issue = Schemas['issue'];

export interface Change extends Part {
  holds(issue: Issue): boolean;
}

export interface IssueFields {
  readonly title?: string | undefined;
  readonly body?: string | undefined;
  readonly state?: 'open' | 'closed' | undefined;
  readonly state_reason?: 'completed' | 'not_planned' | 'duplicate' | undefined;
  /** `null` takes it away. */
  readonly milestone?: number | null | undefined;
  readonly type?: string | null | undefined;
}

const NEEDS_ACCESS = 'That takes push access to the repository, so ask a maintainer.';
const WHY_DROPPED = {
  labels: NEEDS_ACCESS,
  assignees: 'That takes push access, and an issue holds up to 10 people who take part in the repository.',
};

export function nameChange(verb: 'add' | 'remove', list: 'labels' | 'assignees', name: string): Change {
  return {
    what: `${verb} ${list.slice(0, -1)} ${name}`,
    holds: (issue) => issueRow(issue)[list].some((each) => isSameName(each, name)) === (verb === 'add'),
    whyDropped: WHY_DROPPED[list],
  };
}

export function fieldChanges({ title, body, state, state_reason, milestone, type }: IssueFields): Change[] {
  const changes: (Change | false)[] = [
    title !== undefined && { what: 'change the title', holds: (issue) => issue.title === title },
    body !== undefined && {
      what: 'change the description',
      holds: (issue) => [body, body.trim()].includes(issue.body ?? ''),
    },
    state !== undefined && {
      what: state === 'open' ? 'reopen' : 'close',
      holds: (issue) => issue.state === state,
    },
    state_reason !== undefined && {
      what: `mark as ${state_reason}`,
      holds: (issue) => issue.state_reason === state_reason,
      whyDropped: 'GitHub takes a reason only as an issue is closed, so reopen it first.',
    },
    milestone !== undefined && {
      what: milestone === null ? 'clear the milestone' : `set milestone #${milestone}`,
      holds: (issue) => (issue.milestone?.number ?? null) === milestone,
      whyDropped: NEEDS_ACCESS,
    },
    type !== undefined && {
      what: type === null ? 'clear the type' : `set type ${type}`,
      holds: (issue) => (type === null ? !issue.type : isSameName(type, issue.type?.name)),
      whyDropped: 'That takes push access, and an organisation that has issue types.',
    },
  ];
  return changes.filter((change) => change !== false);
}
