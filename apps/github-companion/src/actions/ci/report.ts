/** The CI verdict as the model sees it. Names come before log lines, and the lines share what room is left. */
import { fitted, renderMore, type More } from '../../results/budget.ts';
import { joined, lines, untrusted } from '../../results/text.ts';
import { renderExcerpt } from '../logs/excerpt.ts';
import type { LogLine } from '../logs/log-lines.ts';
import { headingOf, outcomeOf, type Check, type Verdict } from './verdict.ts';

/** Enough for a few failed tests in full. More would cost tokens and seldom change the fix. */
const MAX_LINES = 70;
/** Blank lines and library frames are left out without a mark. */
const SLACK_LINES = 2;

export interface Finding extends Check {
  readonly job_id?: number | undefined;
  readonly detail?: string | undefined;
  /** Given with the most telling first, and reported in the log's order. */
  readonly lines?: readonly LogLine[];
  readonly annotations?: readonly string[];
  /** Why the log could not be read. */
  readonly no_log?: string | undefined;
}

export interface Report extends Omit<Verdict, 'checks'> {
  readonly subject: string;
  readonly sha: string | undefined;
  readonly findings: readonly Finding[];
  readonly more: More | undefined;
}

/** `skipped` findings came before these, in earlier calls. */
export function fitReport(whole: Omit<Report, 'more'>, skipped: number, budget: number): Report {
  const { findings } = whole;
  const take = (count: number, lineCount: number): Report => {
    const rest = findings.slice(count);
    const failed = rest.filter((finding) => outcomeOf(finding) === 'failed').length;
    const left_out = `${rest.length} more that have not passed, ${failed} of them failed`;
    return {
      ...whole,
      findings: findings.slice(0, count).map((finding) => withLines(finding, lineCount)),
      more: rest.length > 0 ? { left_out, next: { skip: skipped + count } } : undefined,
    };
  };
  const hasLines = findings.some((finding) => finding.lines?.length);
  const named = fitted<Report>(hasLines ? Math.floor(budget * 0.6) : budget, renderReport, (count) =>
    take(count, 0),
  );
  return fitted<Report>(budget, renderReport, (size) =>
    take(named.findings.length, Math.min(size - 1, MAX_LINES)),
  );
}

function withLines(finding: Finding, count: number): Finding {
  if (finding.lines === undefined) return finding;
  return { ...finding, lines: finding.lines.slice(0, count).sort((a, b) => a.number - b.number) };
}

export function renderReport(report: Report): string {
  const { subject, verdict, notes, findings, more } = report;
  const isUnread = (finding: Finding): boolean =>
    finding.job_id !== undefined && outcomeOf(finding) === 'failed' && finding.lines === undefined;
  return lines(
    `CI of ${subject}: ${headingOf(report)}`,
    ...notes,
    (verdict === 'running' || verdict === 'none') && 'To wait for a verdict, call with wait_seconds.',
    findings.length > 0 && untrusted(findings.map(rowOf).join('\n')),
    ...findings.map((finding) => evidenceOf(finding, findings)),
    findings.some(isUnread) && "For another job's lines, call with only its job_id.",
    renderMore(more),
  );
}

function rowOf({ name, state, detail, run_id, job_id, annotations = [] }: Finding): string {
  const ids = joined(
    ', ',
    run_id !== undefined && `run_id ${run_id}`,
    job_id !== undefined && `job_id ${job_id}`,
  );
  const row = joined(', ', `${name}: ${state}`, detail);
  return lines(joined(' ', row, ids && `(${ids})`), ...annotations.map((text) => `  ${text}`));
}

function evidenceOf(finding: Finding, all: readonly Finding[]): string | undefined {
  const { job_id, lines: found = [], no_log } = finding;
  if (no_log !== undefined) return `No lines for job ${job_id}. ${no_log}`;
  if (found.length === 0) return undefined;
  const first = all.find((other) => textOf(other) === textOf(finding));
  if (first !== finding) return `Job ${job_id} has the same lines as job ${first?.job_id}.`;
  return lines(`Chosen lines of job ${job_id}:`, renderExcerpt(found, SLACK_LINES));
}

function textOf({ lines: found = [] }: Finding): string {
  return found.map(({ text }) => text).join('\n');
}
