/** What the tool, the command and the page ask of a scan. The threads that do it load at the first one. */
import type { Context } from '@deepseek-ai/cordis';
import { OnDemand } from '@dsh-tack/host';
import type { Language } from '../findings/finding.ts';
import type { ScopeRequest } from '../scope/scope.ts';
import type { Coverage } from '../session-analysis/coverage.ts';
import type { Totals } from '../session-analysis/totals.ts';
import type { ViewName } from '../session-analysis/views.ts';
import type { Settings } from '../settings.ts';

interface ScanJob {
  /** `summary` is a review in short, for a person. `html` is its whole report. */
  readonly view: ViewName | 'review' | 'summary' | 'html';
  readonly request: Omit<ScopeRequest, 'homes'>;
  readonly language: Language;
}

export interface ThreadJob extends ScanJob {
  readonly settings: Settings;
}

/** The model reads `text`, and programs in code mode get all of it. */
export interface ScanResult {
  readonly totals: Totals;
  readonly coverage: Coverage['status'];
  readonly text: string;
}

/** Settles only once the scan has stopped. */
export type Scanner = (job: ScanJob, signal: AbortSignal) => Promise<ScanResult>;

/** Turning the plugin off ends the scans, and waits for them. */
export function openScanner(ctx: Context, settings: () => Settings): Scanner {
  const threads = new OnDemand(async () => new (await import('./scan-threads.ts')).ScanThreads());
  ctx.effect(() => () => threads.close());
  return async (job, signal) => (await threads.get()).scan({ ...job, settings: settings() }, signal);
}
