/** Reviews exported facts, from one machine or many. */
import { parse } from 'node:path';
import { readPriceTable } from '../cost/price-table.ts';
import { HOSTS } from '../hosts/registry.ts';
import type { Review } from '../review/review.ts';
import { Reviewer, scopeShown } from '../review/reviewer.ts';
import { contains, type Window } from '../scope/window.ts';
import { CoverageTally } from '../session-analysis/coverage.ts';
import { TotalsTally } from '../session-analysis/totals.ts';
import { clip, usageOf } from '../transcripts/summary.ts';
import { readFactFiles } from './fact-files.ts';

export async function reviewOfFacts(
  paths: readonly string[],
  window: Window,
  { priceTable }: { readonly priceTable?: string | undefined } = {},
): Promise<Review> {
  const reviewer = new Reviewer(await readPriceTable(priceTable));
  const coverage = new CoverageTally();
  const totals = new TotalsTally();
  const platforms = new Set<string>();

  for (const merged of await readFactFiles(paths, coverage)) {
    const whole = merged.result();
    const summary = clip(whole.summary, window);
    const { startedAt, steps } = summary;
    const isInside =
      steps.length + usageOf(summary).length > 0 || (startedAt !== null && contains(window, startedAt));
    if (!whole.isOrphan) coverage.sessions[isInside ? 'counted' : 'outsideWindow'] += 1;
    if (!isInside) continue;
    coverage.unknownEvents += summary.unknownEvents;
    platforms.add(whole.platform);
    totals.add({ ...whole, summary });
    reviewer.add({ ...whole, summary });
  }

  const hosts = HOSTS.filter(({ id }) => platforms.has(id));
  const blindSpots = hosts.flatMap((host) => host.blindSpots);
  return reviewer.result({
    projectName: paths
      .map((path) => parse(path).name)
      .slice(0, 3)
      .join(', '),
    scope: scopeShown(
      hosts.map(({ id }) => id),
      window,
    ),
    overview: {
      totals: totals.result(),
      tokenEvidence: totals.tokens.evidence(),
      // No folder was searched.
      coverage: { ...coverage.result('', blindSpots), searched: null },
    },
    inventory: null,
    project: null,
  });
}
