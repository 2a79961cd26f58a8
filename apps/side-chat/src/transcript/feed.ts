/**
 * One chat's view and its latest changes. Readers pull from their own cursor, so a slow one costs no memory.
 * A cursor from an earlier feed gets the whole view: after a crash, the log may hold less than the page saw.
 */
import { applyChange, type Change, type Cursor, type Update, type View } from './view.ts';

/** At least this many changes are kept, and at most twice as many. */
export const CHANGES_KEPT = 1000;

export class Feed {
  readonly #id = crypto.randomUUID();
  readonly #listeners = new Set<() => void>();
  readonly #recent: Change[] = [];
  #position = 0;
  #view: View;

  constructor(view: View) {
    this.#view = view;
  }

  get view(): View {
    return this.#view;
  }

  publish(changes: readonly Change[]): void {
    if (changes.length === 0) return;
    this.#view = changes.reduce(applyChange, this.#view);
    this.#position += changes.length;
    this.#recent.push(...changes);
    if (this.#recent.length > 2 * CHANGES_KEPT) this.#recent.splice(0, this.#recent.length - CHANGES_KEPT);
    for (const listener of this.#listeners) listener();
  }

  since(seen: Cursor | undefined): Update {
    const cursor = { feed: this.#id, position: this.#position };
    const missed = seen?.feed === this.#id ? this.#position - seen.position : Infinity;
    return missed >= 0 && missed <= this.#recent.length
      ? { cursor, changes: this.#recent.slice(this.#recent.length - missed) }
      : { cursor, view: this.#view };
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
