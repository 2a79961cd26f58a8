/** Drops the history that a fork copied. An entry belongs to the first summary that shows its key. */
import type { Summary } from '../../transcripts/summary.ts';

const FIRST_CAPACITY = 1 << 12;

/** A hash table of its own, because a `Map` boxes each 53-bit key: that is most of a cached scan's time and memory. */
export class Copies {
  #keys = new Float64Array(FIRST_CAPACITY);
  /** Summaries are numbered from 1, so 0 is a free slot. */
  #owners = new Uint32Array(FIRST_CAPACITY);
  #size = 0;
  #summaries = 0;

  dropFrom(summary: Summary): Summary {
    const owner = ++this.#summaries;
    const isOwn = ({ key }: { readonly key?: number }): boolean =>
      key === undefined || this.#claim(key, owner) === owner;
    return { ...summary, steps: summary.steps.filter(isOwn), requests: summary.requests.filter(isOwn) };
  }

  /** Gives the key's owner, who is the claimant if it had none. */
  #claim(key: number, claimant: number): number {
    const mask = this.#keys.length - 1;
    for (let slot = key & mask; ; slot = (slot + 1) & mask) {
      const owner = this.#owners[slot];
      if (owner && this.#keys[slot] === key) return owner;
      if (owner) continue;
      this.#keys[slot] = key;
      this.#owners[slot] = claimant;
      if (++this.#size * 2 > mask) this.#grow();
      return claimant;
    }
  }

  #grow(): void {
    const keys = this.#keys;
    const owners = this.#owners;
    this.#keys = new Float64Array(keys.length * 4);
    this.#owners = new Uint32Array(keys.length * 4);
    this.#size = 0;
    for (let slot = 0; slot < keys.length; slot += 1) {
      const owner = owners[slot];
      if (owner) this.#claim(keys[slot] ?? 0, owner);
    }
  }
}
