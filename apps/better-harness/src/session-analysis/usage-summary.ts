/** `session-analysis usage-summary`: how much was used, in all and by model. */
import type { Total } from '@dsh-tack/evidence';
import type { Scope } from '../scope/scope.ts';
import { usageOf, type PerToken } from '../transcripts/summary.ts';
import { ByName } from './by-name.ts';
import { overviewOf, type Overview } from './overview.ts';
import type { ScanOptions } from './scan.ts';
import { TokenTally } from './tokens.ts';

export interface UsageSummary extends Overview {
  readonly kind: 'better-harness.usage-summary';
  /** Most output first. */
  readonly models: readonly {
    readonly name: string | null;
    readonly tokens: PerToken<number | null>;
    readonly tokenEvidence: PerToken<Total>;
  }[];
}

export async function usageSummary(scope: Scope, options?: ScanOptions): Promise<UsageSummary> {
  const models = new ByName(() => new TokenTally());
  const overview = await overviewOf(
    scope,
    ({ summary }) => {
      for (const usage of usageOf(summary)) models.get(usage.model).add(usage);
    },
    options,
  );
  return {
    kind: 'better-harness.usage-summary',
    ...overview,
    models: models
      .ranked((tally) => tally.values().outputTokens ?? 0)
      .map(([name, tally]) => ({ name, tokens: tally.values(), tokenEvidence: tally.evidence() })),
  };
}
