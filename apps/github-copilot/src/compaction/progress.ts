/** Keeps the parts that a failed compaction has paid for, in memory only, so that the next does not buy them again. */
import type { Message } from '@deepseek-ai/dsh-llm';
import { isSummary, unitsOf, type Unit } from './transcript.ts';

export interface Progress {
  /** The messages that `units` stand for. */
  readonly history: readonly Message[];
  readonly units: readonly Unit[];
}

/** By a history's first message, so that it goes with its session. */
const kept = new WeakMap<Message, Progress>();

export function keepProgress(progress: Progress): void {
  const [first] = progress.history;
  if (first && progress.units.some(isSummary)) kept.set(first, progress);
}

/**
 * The host asks for a shorter history before a step than after a refusal, since it then spares the latest messages.
 * Those stay in the summary as well, which costs less than to begin again.
 */
export function resumeOrBegin(history: readonly Message[]): Progress {
  const [first] = history;
  const earlier = first && kept.get(first);
  if (first) kept.delete(first);
  const last = Math.min(history.length, earlier?.history.length ?? 0) - 1;
  if (!earlier || history[last]?.id !== earlier.history[last]?.id)
    return { history, units: unitsOf(history) };
  const added = history.slice(earlier.history.length);
  return { history: [...earlier.history, ...added], units: [...earlier.units, ...unitsOf(added)] };
}
