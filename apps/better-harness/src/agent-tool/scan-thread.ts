/** Runs a scan in a thread of its own, so that the host stays responsive and can stop it at any point. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { ScopeRequest } from '../scope/scope.ts';
import type { Coverage } from '../session-analysis/coverage.ts';
import type { Totals } from '../session-analysis/totals.ts';
import type { ViewName } from '../session-analysis/views.ts';

export interface ScanJob {
  readonly view: ViewName;
  readonly request: ScopeRequest;
}

/** Small whatever was scanned. The model reads `text`, and programs in code mode get all of it. */
export interface ScanResult {
  readonly totals: Totals;
  readonly coverage: Coverage['status'];
  readonly text: string;
}

/** Settles only once the thread is gone. */
export async function scanInThread(job: ScanJob, signal: AbortSignal): Promise<ScanResult> {
  signal.throwIfAborted();
  const worker = new Worker(new URL(import.meta.resolve('#scan-worker')), { workerData: job });
  try {
    const [result] = (await once(worker, 'message', { signal })) as [ScanResult];
    return result;
  } finally {
    await worker.terminate();
  }
}
