/** What calls and compactions report as they go: counts, codes and durations, and never content. */
import type { EventEmitter } from 'node:events';
import type { FinishReason, TokenUsage } from '@deepseek-ai/dsh-llm';
import type { Call, Turn } from './call.ts';

export type Ending =
  | { readonly state: 'completed' }
  | { readonly state: 'cancelled' }
  | { readonly state: 'failed'; readonly code: string };

/** A call that passed the budget and the caps has ended. Each part of a compaction is a call of its own. */
export type CallReport = Ending & {
  readonly call: Call;
  /** As the host gets it, so all zeros where Copilot reported none. */
  readonly usage: TokenUsage | undefined;
  readonly durationMs: number;
};

/**
 * `started`, then `parts` whenever a summary in parts advances, then one ending. `completed` says that the host
 * has the whole summary. The host may still refuse to store it, and says so in its own `compaction/end`.
 */
export type CompactionReport = (Ending | { readonly state: 'started' | 'parts' }) & {
  /** The same in every report of one compaction. */
  readonly id: string;
  readonly turn: Turn;
  /** How many calls have begun, and how many of them have ended. A summary that fits takes one. */
  readonly calls: number;
  readonly callsEnded: number;
  readonly durationMs: number;
};

/** Listeners run on the path of a request, so they must be quick and must not throw. */
export type Activity = EventEmitter<{ call: [CallReport]; compaction: [CompactionReport] }>;

export function endingOf(reason: FinishReason | undefined, signal: AbortSignal | undefined): Ending {
  if (reason === undefined || reason.kind === 'aborted' || signal?.aborted) return { state: 'cancelled' };
  return reason.kind === 'error' ? { state: 'failed', code: reason.failure.code } : { state: 'completed' };
}
