/** Runs every rule over the sessions as they are scanned, and gathers the verdicts. */
import type { Host } from '../hosts/host.ts';
import { HOSTS } from '../hosts/registry.ts';
import type { Review } from '../review/review.ts';
import type { ScannedSession } from '../session-analysis/scan.ts';
import { DIMENSIONS, SEVERITIES, type DimensionResult, type Finding, type RuleResult } from './finding.ts';
import type { Context, Rule, SetUp, Watch } from './rule.ts';
import { RULES } from './rules/index.ts';
import { NO_CHANCE, unobservedBy } from './unobserved.ts';

export class Examiner {
  readonly #watches = RULES.map((rule) => ({ rule, watch: rule.watch() }));
  readonly #inUse = new Map<Host, number>();

  see({ platform, id, isOrphan, summary }: ScannedSession): void {
    const host = HOSTS.find((known) => known.id === platform);
    if (host === undefined) return;
    this.#inUse.set(host, (this.#inUse.get(host) ?? 0) + Number(!isOrphan));
    const session = { host, id, steps: summary.steps };
    for (const { watch } of this.#watches) watch.see?.(session);
  }

  conclude(setUp: SetUp): Pick<Review, 'findings' | 'rules' | 'dimensions'> {
    const context = { ...setUp, inUse: this.#inUse };
    const verdicts = this.#watches.map(({ rule, watch }) => verdictOf(rule, watch, context));
    const rules = verdicts.map(({ result }) => result);
    return {
      // The sort is stable, and the rules are listed by usefulness.
      findings: verdicts
        .flatMap(({ findings }) => findings)
        .sort((left, right) => SEVERITIES.indexOf(left.severity) - SEVERITIES.indexOf(right.severity)),
      rules,
      dimensions: DIMENSIONS.map((id) => ({
        id,
        state: stateOf(rules.filter(({ dimension }) => dimension === id)),
      })),
    };
  }
}

function verdictOf(rule: Rule, watch: Watch, context: Context): { result: RuleResult; findings: Finding[] } {
  const { id, dimension, name } = rule;
  const measured = watch
    .measure(context)
    .filter(({ denominator }) => denominator > 0)
    .map(({ key, count, denominator, finding }) => ({
      rate: { id: key === undefined ? id : `${id}:${key}`, count, denominator },
      finding,
    }));
  const findings = measured.flatMap(({ rate, finding }) =>
    finding ? [{ ...rate, rule: id, dimension, ...finding }] : [],
  );
  const unobserved = [...unobservedBy(rule, context), ...(watch.doubts?.() ?? [])];
  if (measured.length + unobserved.length === 0) unobserved.push(NO_CHANCE);
  const quiet = measured.length > 0 ? 'clear' : 'unobserved';
  const state = findings.length > 0 ? 'fired' : quiet;
  return {
    findings,
    result: { rule: id, dimension, name, state, unobserved, rates: measured.map(({ rate }) => rate) },
  };
}

function stateOf(rules: readonly RuleResult[]): DimensionResult['state'] {
  if (rules.some(({ state }) => state === 'fired')) return 'needs-attention';
  return rules.some(({ state }) => state === 'clear') ? 'clear' : 'unobserved';
}
