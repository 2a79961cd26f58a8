/** An issue as the model reads it: its facts, what it is tied to, and as much of its thread as fits. */
import type { Allowlist } from '../api/allowlist.ts';
import { fitted, renderMore } from '../results/budget.ts';
import { counted, firstLine, joined, lines, listed, untrusted } from '../results/text.ts';
import { fullName } from '../tools/arguments.ts';
import { renderPost } from './posts.ts';
import type { IssueSummary } from './summary.ts';
import { isFirstRead, takeThread, type Thread, type ThreadPart, type ThreadRange } from './thread.ts';

/** Each list of the heading gets one entry for so many characters of the thread. */
const CHARS_PER_NAME = 100;
const CHARS_PER_RELATIVE = 300;

export interface Relative {
  readonly relation: 'Parent' | 'Duplicate of' | 'Linked pull request' | 'Sub-issue';
  /** As `owner/name`. */
  readonly repository: string;
  readonly number: number;
  readonly title: string;
  readonly state: string;
}

export interface IssueReading {
  readonly issue: IssueSummary;
  readonly thread: Thread;
  readonly relatives: readonly Relative[];
  readonly sub_issues: { readonly total: number; readonly completed: number } | undefined;
  readonly warnings: readonly string[];
}

export interface IssueView extends IssueSummary, ThreadPart, Omit<IssueReading, 'issue' | 'thread'> {
  /** How many entries of each list the text shows. A continuation repeats no heading. */
  readonly shown: { readonly names: number; readonly relatives: number } | undefined;
}

export function viewIssue(
  reading: IssueReading,
  range: ThreadRange,
  allowlist: Allowlist,
  budget: number,
): IssueView {
  const { issue, thread, sub_issues } = reading;
  const { rows: relatives, note } = allowlist.sift(reading.relatives, ({ repository }) => repository);
  const warnings = note === undefined ? reading.warnings : [...reading.warnings, note];
  return fitted<IssueView>(budget, renderIssue, (size) => ({
    ...{ ...issue, relatives, sub_issues, warnings },
    ...takeThread(thread, range, size),
    shown: isFirstRead(range)
      ? { names: Math.ceil(size / CHARS_PER_NAME), relatives: Math.ceil(size / CHARS_PER_RELATIVE) }
      : undefined,
  }));
}

export function renderIssue(view: IssueView): string {
  const { shown, sub_issues } = view;
  return lines(
    joined(
      ', ',
      `${view.is_pull_request ? 'Pull request' : 'Issue'} ${fullName(view)}#${view.number}`,
      joined(' ', view.state, view.state_reason && `(${view.state_reason})`),
      view.locked && 'locked',
      counted(view.total_comments, 'comment'),
      !!sub_issues?.total && `${sub_issues.completed} of ${counted(sub_issues.total, 'sub-issue')} done`,
    ),
    view.url,
    shown && view.is_pull_request && 'This is only its conversation: github_get_pull_request has the rest.',
    shown && renderHeading(view, shown),
    ...view.posts.map(renderPost),
    ...view.warnings.map((warning) => `Warning: ${warning}`),
    renderMore(view.more),
  );
}

function renderHeading(view: IssueView, shown: NonNullable<IssueView['shown']>): string {
  const some = (names: readonly string[]): readonly string[] =>
    names.length > shown.names
      ? [...names.slice(0, shown.names), `and ${names.length - shown.names} more`]
      : names;
  const hidden = view.relatives.slice(shown.relatives);
  const subIssues = hidden.filter(({ relation }) => relation === 'Sub-issue').length;
  const heading = lines(
    `Title: ${view.title}`,
    view.type && `Type: ${view.type}`,
    listed('Labels', some(view.labels)),
    listed('Assignees', some(view.assignees)),
    view.milestone && `Milestone: ${view.milestone}`,
    ...view.relatives.slice(0, shown.relatives).map(({ relation, repository, number, state, title }) => {
      const place = repository === fullName(view) ? '' : repository;
      return `${relation}: ${place}#${number} (${state}) ${firstLine(title, 80)}`;
    }),
  );
  return lines(
    untrusted(heading),
    hidden.length > subIssues && `${counted(hidden.length - subIssues, 'more link')} did not fit.`,
    subIssues > 0 &&
      `${counted(subIssues, 'more sub-issue')}: use github_list_issues with parent=${view.number}.`,
  );
}
