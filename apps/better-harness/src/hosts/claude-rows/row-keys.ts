/** A fork copies rows with their ids and no mark, and a resume can write them into the same file again. */
import type { Step } from '../../transcripts/summary.ts';

export class RowKeys {
  readonly #seen = new Set<number>();
  readonly #byLine = new Map<number, number>();

  /** Whether the file has not had this row before. */
  admit(uuid: unknown, line: number): boolean {
    const key = keyOf(uuid);
    if (key === undefined) return true;
    if (this.#seen.has(key)) return false;
    this.#seen.add(key);
    this.#byLine.set(line, key);
    return true;
  }

  /** Gives each step the key of its row. */
  stamp(steps: (Step & { key?: number })[]): Step[] {
    for (const step of steps) {
      const key = this.#byLine.get(step.line);
      if (key !== undefined) step.key = key;
    }
    return steps;
  }
}

/** A 53-bit hash. The ids are random, so it needs no salt and little mixing. */
export function keyOf(id: unknown): number | undefined {
  if (typeof id !== 'string' || id === '') return undefined;
  let low = 0x811c9dc5;
  let high = id.length;
  for (let index = 0; index < id.length; index += 1) {
    const code = id.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ code, 0x2c1b3c6d);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
