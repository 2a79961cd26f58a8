/** What the checks of a commit come to, wherever they were read from. */
import { joined, lines, untrusted } from '../../results/text.ts';

/** The first that any check has is the verdict. */
const OUTCOMES = [
  'failed',
  'running',
  'blocked',
  'cancelled',
  'missing',
  'unknown',
  'passed',
  'skipped',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

const OUTCOME_OF_STATE = new Map(
  Object.entries({
    failed: 'failure error timed_out startup_failure',
    running: 'queued in_progress requested pending expected',
    blocked: 'waiting action_required',
    cancelled: 'cancelled stale',
    missing: 'unreported',
    passed: 'success',
    skipped: 'skipped neutral',
  }).flatMap(([outcome, states]) => states.split(' ').map((state) => [state, outcome as Outcome] as const)),
);

const HEADINGS: Readonly<Record<Outcome | 'none', string>> = {
  failed: 'failed',
  running: 'still running',
  blocked: "waiting for a person's approval or action",
  cancelled: 'cancelled, so not passed',
  missing: 'a required check has not reported, so not passed',
  unknown: 'unknown',
  passed: 'passed',
  skipped: 'skipped, so nothing was tested',
  none: 'nothing has reported, which is not a pass',
};

const MAX_NAMED = 5;

/** A workflow run, one of its jobs, or another service's check. */
export interface Check {
  readonly name: string;
  /** GitHub's word in lower case, or ours for a required check that has no result. */
  readonly state: string;
  readonly run_id?: number | undefined;
}

export interface Verdict {
  readonly verdict: Outcome | 'none';
  readonly counts: Partial<Record<Outcome, number>>;
  /** The first few that stand in the way, the gravest first. */
  readonly checks: readonly Check[];
  readonly notes: readonly string[];
}

export function outcomeOf({ state }: Pick<Check, 'state'>): Outcome {
  return OUTCOME_OF_STATE.get(state) ?? 'unknown';
}

/** Those that neither passed nor were skipped, the gravest first. */
export function inTheWay<Each extends Check>(checks: readonly Each[]): Each[] {
  const obstacles = OUTCOMES.slice(0, OUTCOMES.indexOf('passed'));
  return obstacles.flatMap((outcome) => checks.filter((check) => outcomeOf(check) === outcome));
}

/** `unseen` is the outcome of any checks that could not be listed. */
export function verdictOf(checks: readonly Check[], notes: readonly string[], unseen?: Outcome): Verdict {
  const groups = Map.groupBy(checks, outcomeOf);
  const present = OUTCOMES.filter((outcome) => groups.has(outcome));
  return {
    verdict: OUTCOMES.find((outcome) => groups.has(outcome) || outcome === unseen) ?? 'none',
    counts: Object.fromEntries(present.map((outcome) => [outcome, groups.get(outcome)?.length])),
    checks: inTheWay(checks).slice(0, MAX_NAMED),
    notes,
  };
}

/** Such as "failed (1 failed, 3 passed)". */
export function headingOf({ verdict, counts }: Pick<Verdict, 'verdict' | 'counts'>): string {
  const tally = Object.entries(counts).map(([outcome, count]) => `${count} ${outcome}`);
  return joined(' ', HEADINGS[verdict], tally.length > 0 && `(${tally.join(', ')})`);
}

/** A few lines, for a result that is mainly about something else. */
export function renderVerdict(verdict: Verdict): string {
  const named = verdict.checks.map(({ name, state }) => `${name}: ${state}`);
  return lines(
    joined('; ', `CI: ${headingOf(verdict)}`, verdict.verdict === 'failed' && 'github_ci_status says why'),
    named.length > 0 && untrusted(named.join('\n')),
    ...verdict.notes,
  );
}
