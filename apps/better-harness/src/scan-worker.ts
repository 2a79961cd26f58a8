/** The thread that scans for DSH. It runs one job after another, and a job that fails ends it. */
import { on } from 'node:events';
import { parentPort } from 'node:worker_threads';
import type { ScanResult, ThreadJob } from './agent-tool/scanner.ts';
import { textIn } from './report/formats.ts';
import { summaryOf } from './report/summary.ts';
import type { SessionLane } from './review/review.ts';
import { runReview } from './review/run-review.ts';
import { absolutePath } from './scope/paths.ts';
import { resolveScope } from './scope/scope.ts';
import { textOf } from './session-analysis/text.ts';
import { VIEWS } from './session-analysis/views.ts';

const STYLES = { summary: { maxFindings: 5 }, review: { maxFindings: 12, inFull: true } };

async function run({ view, request, language, settings }: ThreadJob): Promise<ScanResult> {
  const { homes, includeUserHome, pricingTable } = settings;
  const scope = resolveScope({ ...request, homes }, process.env);
  if (view === 'facts' || view === 'usage-summary') {
    const report = await VIEWS[view].run(scope);
    return { totals: report.totals, coverage: report.coverage.status, text: textOf(report) };
  }

  const priceTable = pricingTable ? absolutePath(pricingTable, scope.workspace) : undefined;
  const review = await runReview(scope, { sessions: true, includeUserHome, priceTable });
  const { totals, coverage } = review.sessions as SessionLane;
  const text = view === 'html' ? textIn(view, review, language) : summaryOf(review, language, STYLES[view]);
  return { totals, coverage: coverage.status, text };
}

if (parentPort) {
  for await (const [job] of on(parentPort, 'message')) parentPort.postMessage(await run(job as ThreadJob));
}
