/** Runs each scan in a thread of its own, so that the host stays responsive and can stop it at any point. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Context } from '@deepseek-ai/cordis';
import { RouteError } from '@dsh-tack/host';
import type { Language } from '../findings/finding.ts';
import type { ScopeRequest } from '../scope/scope.ts';
import type { Coverage } from '../session-analysis/coverage.ts';
import type { Totals } from '../session-analysis/totals.ts';
import type { ViewName } from '../session-analysis/views.ts';
import type { Settings } from '../settings.ts';

/** Each has a heap of its own, and may start three more threads. */
const MAX_SCANS = 6;

export interface ScanJob {
  /** `summary` is a review in short, for a person. `html` is its whole report. */
  readonly view: ViewName | 'review' | 'summary' | 'html';
  readonly request: Omit<ScopeRequest, 'homes'>;
  readonly language: Language;
}

export interface ThreadData extends ScanJob {
  readonly settings: Settings;
}

/** The model reads `text`, and programs in code mode get all of it. */
export interface ScanResult {
  readonly totals: Totals;
  readonly coverage: Coverage['status'];
  readonly text: string;
}

/** Settles only once the thread is gone. */
export type Scanner = (job: ScanJob, signal: AbortSignal) => Promise<ScanResult>;

/** Turning the plugin off ends the scans, and waits for them. */
export function openScanner(ctx: Context, settings: () => Settings): Scanner {
  const disposal = new AbortController();
  const scans = new Set<Promise<unknown>>();
  ctx.effect(() => async () => {
    disposal.abort();
    await Promise.allSettled(scans);
  });

  return async (job, signal) => {
    if (scans.size >= MAX_SCANS) {
      throw new RouteError(
        'busy',
        `${MAX_SCANS} scans are running already. Wait for one to end, then try again.`,
        429,
      );
    }
    const scan = scanInThread({ ...job, settings: settings() }, AbortSignal.any([signal, disposal.signal]));
    scans.add(scan);
    return scan.finally(() => scans.delete(scan));
  };
}

async function scanInThread(workerData: ThreadData, signal: AbortSignal): Promise<ScanResult> {
  signal.throwIfAborted();
  const worker = new Worker(new URL(import.meta.resolve('#scan-worker')), { workerData });
  try {
    const [result] = (await once(worker, 'message', { signal })) as [ScanResult];
    return result;
  } finally {
    await worker.terminate();
  }
}
