/** `session-analysis facts`: what the agents did, in all and session by session. */
import { allow } from '@dsh-tack/evidence';
import type { Scope } from '../scope/scope.ts';
import type { Check } from '../transcripts/checks.ts';
import type { Outcome, Step } from '../transcripts/summary.ts';
import { ActivityTally, checkOutcome, type Activity } from './activity.ts';
import { overviewOf, type Overview } from './overview.ts';
import type { ScannedSession, ScanOptions } from './scan.ts';
import { TotalsTally, type Totals } from './totals.ts';

export interface Facts extends Overview {
  readonly kind: 'better-harness.session-facts';
  readonly activity: Activity;
  /** Latest first. */
  readonly sessions: readonly SessionFacts[];
}

export interface SessionFacts extends Omit<Totals, 'sessions'> {
  readonly platform: string;
  readonly id: string | null;
  /** Only the work of its subagents is left, so it is not among the sessions in the totals. */
  readonly isOrphan: boolean;
  readonly startedAt: string | null;
  readonly lastCheck: {
    readonly kind: Check['kind'];
    readonly outcome: Outcome;
    readonly line: number;
  } | null;
}

export async function facts(scope: Scope, options?: ScanOptions): Promise<Facts> {
  const activity = new ActivityTally();
  const sessions: SessionFacts[] = [];
  const overview = await overviewOf(
    scope,
    (session) => {
      for (const step of session.summary.steps) activity.add(step);
      sessions.push(factsOf(session));
    },
    options,
  );
  sessions.sort((left, right) => Date.parse(right.startedAt ?? '') - Date.parse(left.startedAt ?? ''));
  return { kind: 'better-harness.session-facts', ...overview, activity: activity.result(), sessions };
}

function factsOf(session: ScannedSession): SessionFacts {
  const { platform, id, isOrphan, summary } = session;
  const { sessions, ...totals } = new TotalsTally().add(session).result();
  return {
    platform,
    id,
    isOrphan,
    startedAt: allow.time(summary.startedAt),
    ...totals,
    lastCheck: lastCheckIn(summary.steps),
  };
}

function lastCheckIn(steps: readonly Step[]): SessionFacts['lastCheck'] {
  const step = steps.findLast((candidate) => candidate.kind === 'tool' && candidate.check);
  if (step?.kind !== 'tool' || !step.check) return null;
  return { kind: step.check.kind, outcome: checkOutcome(step), line: step.line };
}
