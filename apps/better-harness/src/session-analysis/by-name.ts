/** A tally for each name. Names come from transcripts, so only so many get a row of their own. */

const MAX_NAMES = 200;

export class ByName<Tally> {
  readonly #tallies = new Map<string | null, Tally>();
  readonly #create: () => Tally;

  constructor(create: () => Tally) {
    this.#create = create;
  }

  /** Names past the limit share the row of those that are not known, `null`. */
  get(name: string | null): Tally {
    const known = this.#tallies.get(name);
    if (known !== undefined) return known;
    if (name !== null && this.#tallies.size >= MAX_NAMES) return this.get(null);
    const created = this.#create();
    this.#tallies.set(name, created);
    return created;
  }

  /** Largest first. */
  ranked(sizeOf: (tally: Tally) => number): [string | null, Tally][] {
    return [...this.#tallies].sort(([, left], [, right]) => sizeOf(right) - sizeOf(left));
  }
}
