/** A scan that gives a review. */
import { textIn } from '../report/formats.ts';
import { summaryOf } from '../report/summary.ts';
import type { SessionLane } from '../review/review.ts';
import { runReview } from '../review/run-review.ts';
import { absolutePath } from '../scope/paths.ts';
import type { Scope } from '../scope/scope.ts';
import type { ViewName } from '../session-analysis/views.ts';
import type { ScanResult, ThreadJob } from './scanner.ts';

const STYLES = { summary: { maxFindings: 5 }, review: { maxFindings: 12, inFull: true } };

export async function runReviewJob(
  view: Exclude<ThreadJob['view'], ViewName>,
  scope: Scope,
  { language, settings: { includeUserHome, pricingTable } }: ThreadJob,
): Promise<ScanResult> {
  const priceTable = pricingTable ? absolutePath(pricingTable, scope.workspace) : undefined;
  const review = await runReview(scope, { sessions: true, includeUserHome, priceTable });
  const { totals, coverage } = review.sessions as SessionLane;
  const text = view === 'html' ? textIn(view, review, language) : summaryOf(review, language, STYLES[view]);
  return { totals, coverage: coverage.status, text };
}
