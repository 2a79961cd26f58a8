/** Reviews a workspace: its sessions, its configured assets and the project itself. */
import { collectAssets } from '../assets/collect.ts';
import { readPriceTable } from '../cost/price-table.ts';
import { readHistory } from '../project/history.ts';
import { readSetUp } from '../project/read-project.ts';
import type { Scope } from '../scope/scope.ts';
import { overviewOf } from '../session-analysis/overview.ts';
import type { ScanOptions } from '../session-analysis/scan.ts';
import type { Review } from './review.ts';
import { Reviewer, scopeShown } from './reviewer.ts';

export interface ReviewOptions extends ScanOptions {
  /** Without them, no transcript and no cache is opened. */
  readonly sessions: boolean;
  readonly includeUserHome: boolean;
  readonly includeMemories?: boolean | undefined;
  /** The path of a JSON file. */
  readonly priceTable?: string | undefined;
}

export async function runReview(scope: Scope, options: ReviewOptions): Promise<Review> {
  const { sessions, includeUserHome, includeMemories, priceTable, ...scanOptions } = options;
  const reviewer = new Reviewer(await readPriceTable(priceTable));
  const setUp = readSetUp(scope.workspace);
  const [history, overview, inventory] = await Promise.all([
    readHistory(scope.workspace, scope.window),
    sessions ? overviewOf(scope, (session) => reviewer.add(session), scanOptions) : null,
    collectAssets(scope, { includeUserHome, includeMemories, project: setUp }),
  ]);
  return reviewer.result({
    projectName: setUp.name,
    scope: scopeShown(
      scope.sources.map(({ host }) => host.id),
      scope.window,
    ),
    overview,
    inventory,
    project: { ...setUp, history },
  });
}
