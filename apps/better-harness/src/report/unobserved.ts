/** Gathers all that a review could not see. It names no folder, so that a report is safe to share. */
import type { Total } from '@dsh-tack/evidence';
import type { Language } from '../findings/finding.ts';
import type { ProjectProfile } from '../project/profile.ts';
import type { Review, SessionLane } from '../review/review.ts';
import { grouped } from './plain-text.ts';
import type { Report } from './report.ts';
import { WORDS, type Words } from './words/index.ts';

export type HistoryGap = keyof Words['historyGaps'];

type Entries = Report['unobserved'];

export function unobservedOf(review: Review, language: Language): Entries {
  const words = WORDS[language];
  return [
    ...('skipped' in review.sessions
      ? [{ subject: words.sessions, reasons: [words.sessionsSkipped] }]
      : sessionEntries(review.sessions, words)),
    { subject: words.project, reasons: projectReasons(review, words) },
    ...review.rules.map(({ name, unobserved }) => ({
      subject: name[language],
      reasons: unobserved.map((reason) => reason[language]),
    })),
  ].filter(({ reasons }) => reasons.length > 0);
}

function sessionEntries({ byHost, coverage, tokenEvidence, cost }: SessionLane, words: Words): Entries {
  const transcripts = { subject: words.transcripts, reasons: gapLines(coverage, words) };
  if (byHost.length === 0) return [{ subject: words.sessions, reasons: [words.noSessions] }, transcripts];
  return [
    transcripts,
    { subject: words.inputTokens, reasons: reasonsOf(tokenEvidence.inputTokens, words) },
    { subject: words.outputTokens, reasons: reasonsOf(tokenEvidence.outputTokens, words) },
    { subject: words.cost, reasons: reasonsOf(cost, words) },
    { subject: words.hosts, reasons: coverage.blindSpots.map(words.reason) },
  ];
}

export function gapLines({ gaps, unknownEvents }: SessionLane['coverage'], words: Words): string[] {
  return [
    ...gaps.map(({ code, count, meaning }) => `${grouped(count)} × ${words.gaps[code] ?? meaning}`),
    ...(unknownEvents > 0 ? [words.unknownEvents(unknownEvents)] : []),
  ];
}

export function historyGapOf(history: ProjectProfile['history']): HistoryGap | null {
  if ('unavailable' in history) return history.unavailable;
  return history.commitCount.kind === 'partial' ? 'partial' : null;
}

function projectReasons({ inventory, project }: Review, words: Words): string[] {
  if (inventory === null || project === null) return [words.noWorkspace];
  const gap = historyGapOf(project.history);
  return [
    ...(gap ? [words.historyGaps[gap]] : []),
    ...(inventory.includesUserHome ? [] : [words.userHomeLeftOut]),
  ];
}

function reasonsOf(total: Total, words: Words): readonly string[] {
  return total.kind === 'observed' ? [] : total.reasons.map(words.reason);
}
