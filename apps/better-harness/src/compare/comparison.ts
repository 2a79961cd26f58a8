/** Sets two reviews side by side, finding by finding. More sessions bring more of everything, so rates decide. */
import type { Finding, RuleResult, Severity, Translated } from '../findings/finding.ts';
import type { Review } from '../review/review.ts';

/** The part of a review that a comparison reads. */
export interface Side {
  readonly scope: Pick<Review['scope'], 'since' | 'until'>;
  readonly sessions: number | null;
  readonly findings: readonly (Pick<Finding, 'id' | 'severity' | 'evidence'> & {
    readonly words: Translated<{ readonly title: string; readonly unit: string }>;
  })[];
  readonly rates: RuleResult['rates'];
}

export interface Rate {
  readonly count: number;
  readonly denominator: number;
  readonly rate: number;
}

export interface Change {
  readonly id: string;
  readonly severity: Severity;
  readonly title: Translated;
  readonly unit: Translated;
  /** `null` where there was no chance to see it, which is not the same as 0. */
  readonly before: Rate | null;
  readonly after: Rate | null;
  readonly verdict: 'resolved' | 'improved' | 'unchanged' | 'worse' | 'new' | 'unobserved';
  /** The rates differ by less than chance alone often makes them. */
  readonly couldBeChance: boolean;
}

export interface Comparison {
  readonly kind: 'better-harness.comparison';
  readonly schemaVersion: 1;
  readonly before: Side['scope'] & Pick<Side, 'sessions'>;
  readonly after: Comparison['before'];
  readonly changes: readonly Change[];
}

/** The two-sided 5% point of the normal distribution. */
const Z_95 = 1.96;

export function compare(before: Side, after: Side): Comparison {
  const findings = new Map([...before.findings, ...after.findings].map((finding) => [finding.id, finding]));
  const headOf = ({ scope, sessions }: Side): Comparison['before'] => ({
    since: scope.since,
    until: scope.until,
    sessions,
  });
  return {
    kind: 'better-harness.comparison',
    schemaVersion: 1,
    before: headOf(before),
    after: headOf(after),
    changes: Array.from(findings.values(), (finding) =>
      changeOf(finding, rateOf(finding.id, before), rateOf(finding.id, after)),
    ),
  };
}

function isAboutSessions({ evidence }: Side['findings'][number]): boolean {
  return evidence.some((pointer) => 'platform' in pointer);
}

function rateOf(id: string, { rates }: Side): Rate | null {
  const own = rates.find((rate) => rate.id === id);
  const family = rates.find((rate) => id.startsWith(`${rate.id}:`));
  const denominator = (own ?? family)?.denominator;
  const count = own?.count ?? 0;
  return denominator === undefined ? null : { count, denominator, rate: count / denominator };
}

function changeOf(finding: Side['findings'][number], before: Rate | null, after: Rate | null): Change {
  const { id, severity, words } = finding;
  // Files are not a sample, and adding a sound one repairs no other.
  const measure = isAboutSessions(finding) ? 'rate' : 'count';
  const verdict = before && after ? verdictOf(before[measure], after[measure]) : 'unobserved';
  return {
    id,
    severity,
    title: { en: words.en.title, 'zh-CN': words['zh-CN'].title },
    unit: { en: words.en.unit, 'zh-CN': words['zh-CN'].unit },
    before,
    after,
    verdict,
    couldBeChance:
      measure === 'rate' &&
      verdict !== 'unchanged' &&
      before !== null &&
      after !== null &&
      isWithinChance(before, after),
  };
}

function verdictOf(before: number, after: number): Change['verdict'] {
  if (after === before) return 'unchanged';
  if (after < before) return after === 0 ? 'resolved' : 'improved';
  return before === 0 ? 'new' : 'worse';
}

/** The test of two proportions, with Yates's correction for small counts. */
function isWithinChance(before: Rate, after: Rate): boolean {
  const pooled = (before.count + after.count) / (before.denominator + after.denominator);
  const spread = 1 / before.denominator + 1 / after.denominator;
  return Math.abs(before.rate - after.rate) - spread / 2 < Z_95 * Math.sqrt(pooled * (1 - pooled) * spread);
}
