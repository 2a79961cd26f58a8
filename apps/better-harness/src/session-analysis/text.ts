/** A report in a few lines, for a person or a model. Its length does not depend on the number of sessions. */
import type { Total } from '@dsh-tack/evidence';
import type { PerToken } from '../transcripts/summary.ts';
import type { ActivityRow } from './activity.ts';
import type { Coverage } from './coverage.ts';
import type { Facts, SessionFacts } from './facts.ts';
import type { Overview } from './overview.ts';
import type { Report } from './views.ts';

const MAX_ROWS = 8;
const UNNAMED = '(unnamed)';

export function textOf(report: Report): string {
  const { scope, coverage } = report;
  const period = [scope.since && `from ${scope.since}`, scope.until && `before ${scope.until}`].filter(
    Boolean,
  );
  return [
    `Scope: ${scope.platforms.join(', ')}; ${period.join(' ') || 'all time'}`,
    ...(coverage.searched ? searchLines(coverage.searched) : [...totalLines(report), ...detailLines(report)]),
    ...coverageLines(coverage),
  ].join('\n');
}

function searchLines({ workspace, folders }: NonNullable<Coverage['searched']>): string[] {
  return [
    `No sessions found for the workspace ${workspace}. Check the workspace, the dates and the host's home folder.`,
    ...folders.map(({ path, exists }) => `Looked in ${path}${exists ? '' : ', which does not exist'}`),
  ];
}

function totalLines({ totals, tokenEvidence, failureEvidence }: Overview): string[] {
  const failures =
    totals.deniedToolCalls === null
      ? 'outcomes unknown'
      : `${figureText(failureEvidence)} failed, of which ${totals.deniedToolCalls} denied`;
  return [
    `Sessions: ${totals.sessions}; prompts: ${totals.userTurns}; subagents: ${totals.subagents}`,
    `Tool calls: ${totals.toolCalls} (${failures})`,
    `Tokens: ${tokensText(tokenEvidence)}`,
  ];
}

function detailLines(report: Report): string[] {
  if (report.kind === 'better-harness.session-facts') return factLines(report);
  return firstOf(
    report.models,
    ({ name, tokenEvidence }) => `  ${name ?? UNNAMED}: ${tokensText(tokenEvidence)}`,
  );
}

function factLines({ activity, sessions }: Facts): string[] {
  return [
    'Activity:',
    ...Object.entries(activity)
      .filter(([, rows]) => rows.length > 0)
      .map(([group, rows]) => `  ${group}: ${firstOf(rows, activityText).join('; ')}`),
    'Latest sessions:',
    ...firstOf(sessions, sessionText),
  ];
}

function coverageLines({ status, sessions, notSelected = 0, gaps, unknownEvents }: Coverage): string[] {
  const leftOut = nonZero({
    'sessions of other workspaces': sessions.otherWorkspace,
    'sessions outside the window': sessions.outsideWindow,
    'sessions not selected': notSelected,
    'unknown events': unknownEvents,
  });
  return [
    `Coverage: ${status}${leftOut && `; left out: ${leftOut}`}`,
    ...gaps.map(({ count, meaning }) => `  ${count} × ${meaning}`),
  ];
}

function tokensText(tokens: PerToken<Total>): string {
  const cache = `cache read ${figureText(tokens.cacheReadTokens)}, cache write ${figureText(tokens.cacheWriteTokens)}`;
  return `input ${figureText(tokens.inputTokens)} (${cache}), output ${figureText(tokens.outputTokens)}`;
}

function figureText(figure: Total): string {
  if (figure.kind === 'unknown') return 'unknown';
  const grouped = String(figure.value).replace(/\B(?=(\d{3})+$)/g, ',');
  return figure.kind === 'partial' ? `at least ${grouped}` : grouped;
}

function activityText({ name, count, failed, denied, unknown }: ActivityRow): string {
  const exceptions = nonZero({ failed, denied, 'outcome unknown': unknown });
  return `${name ?? UNNAMED} ${count}${exceptions && ` (${exceptions})`}`;
}

function sessionText({
  id,
  startedAt,
  userTurns,
  toolCalls,
  failedToolCalls,
  lastCheck,
}: SessionFacts): string {
  const check = lastCheck ? `last check ${lastCheck.kind} ${lastCheck.outcome}` : 'no check seen';
  return `  ${startedAt?.slice(0, 10) ?? ''} ${id ?? UNNAMED}: prompts ${userTurns}, calls ${toolCalls}, failed ${failedToolCalls ?? 'unknown'}, ${check}`;
}

function nonZero(counts: Readonly<Record<string, number>>): string {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([label, count]) => `${label} ${count}`)
    .join(', ');
}

function firstOf<Row>(rows: readonly Row[], describe: (row: Row) => string): string[] {
  const shown = rows.slice(0, MAX_ROWS).map(describe);
  return rows.length > MAX_ROWS ? [...shown, `  and ${rows.length - MAX_ROWS} more`] : shown;
}
