/** What a thread does for one scan. Half of the code serves only a review, and loads only for one. */
import { resolveScope } from '../scope/scope.ts';
import { textOf } from '../session-analysis/text.ts';
import { VIEWS } from '../session-analysis/views.ts';
import type { ScanResult, ThreadJob } from './scanner.ts';

export async function runJob(job: ThreadJob): Promise<ScanResult> {
  const { view, request, settings } = job;
  const scope = resolveScope({ ...request, homes: settings.homes }, process.env);
  if (view !== 'facts' && view !== 'usage-summary') {
    return (await import('./review-job.ts')).runReviewJob(view, scope, job);
  }
  const report = await VIEWS[view].run(scope);
  return { totals: report.totals, coverage: report.coverage.status, text: textOf(report) };
}
