/** Drops the history that a fork copied. An entry belongs to the first summary that shows its key. */
import type { Summary } from '../../transcripts/summary.ts';

interface Keyed {
  readonly key?: number;
}

/** A hash table of its own, because a `Map` boxes each 53-bit key: that is most of a cached scan's time and memory. */
export class Copies {
  readonly #keys: Float64Array;
  /** Summaries are numbered from 1, so 0 is a free slot. */
  readonly #owners: Uint32Array;
  #summaries = 0;

  /** `keyCount` is of all the summaries that will be shown. */
  constructor(keyCount: number) {
    const slots = 2 ** Math.ceil(Math.log2(keyCount * 1.5 + 1));
    this.#keys = new Float64Array(slots);
    this.#owners = new Uint32Array(slots);
  }

  dropFrom(summary: Summary): Summary {
    const owner = ++this.#summaries;
    return {
      ...summary,
      steps: this.#own(summary.steps, owner),
      requests: this.#own(summary.requests, owner),
    };
  }

  #own<Entry extends Keyed>(entries: readonly Entry[], owner: number): readonly Entry[] {
    const own: Entry[] = [];
    for (const entry of entries) {
      if (entry.key === undefined || this.#claim(entry.key, owner) === owner) own.push(entry);
    }
    return own;
  }

  /** Gives the key's owner, who is the claimant if it had none. */
  #claim(key: number, claimant: number): number {
    const mask = this.#keys.length - 1;
    for (let slot = key & mask; ; slot = (slot + 1) & mask) {
      const owner = this.#owners[slot];
      if (owner && this.#keys[slot] === key) return owner;
      if (owner) continue;
      this.#keys[slot] = key;
      return (this.#owners[slot] = claimant);
    }
  }
}
