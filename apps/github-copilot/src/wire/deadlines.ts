/** How long a reply may be quiet. Both clocks run only while the reply is waited for, never while it is used. */
import { MAX_TIMER_MS, type WireSettings } from './settings.ts';

export interface Deadlines {
  /** For any byte at all. */
  readonly idleMs: number;
  /** For text, reasoning or a tool call. */
  readonly silenceMs: number;
}

export function deadlinesOf({ chatStreamLiveness, chatStreamIdleTimeoutMs: ms }: WireSettings): Deadlines {
  return chatStreamLiveness
    ? { idleMs: ms, silenceMs: Math.min(2 * ms, MAX_TIMER_MS) }
    : { idleMs: MAX_TIMER_MS, silenceMs: ms };
}
