/** The thread that scans for the agent's tool. It runs one job and ends. */
import { parentPort, workerData } from 'node:worker_threads';
import type { ScanJob, ScanResult } from './agent-tool/scan-thread.ts';
import { resolveScope } from './scope/scope.ts';
import { textOf } from './session-analysis/text.ts';
import { VIEWS } from './session-analysis/views.ts';

const { view, request } = workerData as ScanJob;
const report = await VIEWS[view].run(resolveScope(request, process.env));

parentPort?.postMessage({
  totals: report.totals,
  coverage: report.coverage.status,
  text: textOf(report),
} satisfies ScanResult);
