/** Drops the history that a fork copied. An entry belongs to the first summary that shows its key. */
import type { Summary } from '../../transcripts/summary.ts';

interface Keyed {
  readonly key?: number;
}

/** A hash table of its own, because a `Map` boxes each 53-bit key: that is most of a cached scan's time and memory. */
export class Copies {
  /** Each key is followed by its owner, so one look at memory finds both. Owners count from 1, and 0 is a free slot. */
  readonly #table: Float64Array;
  #owner = 0;

  /** `keyCount` is of all the summaries that will be shown. */
  constructor(keyCount: number) {
    this.#table = new Float64Array(2 * Math.ceil(keyCount * 1.5 + 1));
  }

  dropFrom(summary: Summary): Summary {
    this.#owner += 1;
    return { ...summary, steps: this.#own(summary.steps), requests: this.#own(summary.requests) };
  }

  #own<Entry extends Keyed>(entries: readonly Entry[]): readonly Entry[] {
    // Most sessions copied nothing, and need no new list.
    return entries.every(this.#claim) ? entries : entries.filter(this.#claim);
  }

  /** Takes a key that has no owner, and says whether the entry is the current summary's. */
  readonly #claim = ({ key }: Keyed): boolean => {
    if (key === undefined) return true;
    const table = this.#table;
    for (let slot = 2 * ((key & 0x3fffffff) % (table.length >> 1)); ; slot = (slot + 2) % table.length) {
      const owner = table[slot + 1];
      if (owner === 0) {
        table[slot] = key;
        table[slot + 1] = this.#owner;
        return true;
      }
      if (table[slot] === key) return owner === this.#owner;
    }
  };
}
