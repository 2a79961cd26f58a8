/** Keeps the parts that a failed compaction has paid for, in memory only, so that the next does not buy them again. */
import type { Message } from '@deepseek-ai/dsh-llm';
import { isSummary, unitsOf, type Unit } from './transcript.ts';

interface Progress {
  /** `units` stand for this many messages, the last of which has the id `lastId`. */
  readonly count: number;
  readonly lastId: string | undefined;
  readonly units: readonly Unit[];
}

/** By a history's first message, so that it goes with its session. */
const kept = new WeakMap<Message, Progress>();

export function keepProgress(history: readonly Message[], units: readonly Unit[]): void {
  const [first] = history;
  if (first && units.some(isSummary))
    kept.set(first, { count: history.length, lastId: history.at(-1)?.id, units });
}

export function resumeOrBegin(history: readonly Message[]): Unit[] {
  const [first] = history;
  const progress = first && kept.get(first);
  if (first) kept.delete(first);
  return progress && history[progress.count - 1]?.id === progress.lastId
    ? [...progress.units, ...unitsOf(history.slice(progress.count))]
    : unitsOf(history);
}
