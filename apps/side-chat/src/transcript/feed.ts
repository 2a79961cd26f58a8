/**
 * One chat's view and its latest changes. Readers pull from their own cursor, so a slow one costs no memory.
 * A cursor from an earlier feed gets a snapshot: after a crash, the log may hold less than the page saw.
 */
import { applyChange, EMPTY_VIEW } from './view.ts';
import type { Change, ChatState, Cursor, Page, Row, Update, View } from './view.ts';

/** At least this many changes are kept, and at most twice as many. */
export const CHANGES_KEPT = 1000;
export const ROWS_PER_PAGE = 40;

export class Feed {
  readonly #id = crypto.randomUUID();
  readonly #listeners = new Set<() => void>();
  readonly #recent: Change[] = [];
  /** Apart from the rest of the view and changed in place, so that a row costs the same in a chat of any length. */
  readonly #rows: Row[] = [];
  #state = EMPTY_VIEW;
  #position = 0;

  get rows(): readonly Row[] {
    return this.#rows;
  }

  get state(): Omit<View, keyof Page> {
    return this.#state;
  }

  add(row: Row): void {
    this.publish({ type: 'row', index: this.#rows.length, row });
  }

  set(state: Partial<ChatState>): void {
    this.publish({ type: 'state', state });
  }

  publish(change: Change): void {
    if (change.type === 'row') this.#rows[change.index] = change.row;
    else this.#state = applyChange(this.#state, change);
    this.#position += 1;
    this.#recent.push(change);
    if (this.#recent.length > 2 * CHANGES_KEPT) this.#recent.splice(0, this.#recent.length - CHANGES_KEPT);
    for (const listener of this.#listeners) listener();
  }

  pageBefore(index: number): Page {
    const end = Math.min(index, this.#rows.length);
    const first = Math.max(0, end - ROWS_PER_PAGE);
    return { first, rows: this.#rows.slice(first, end) };
  }

  /** Nothing if the reader has it all. */
  since(seen: Cursor | undefined): Update | undefined {
    const cursor = { feed: this.#id, position: this.#position };
    const missed = seen?.feed === this.#id ? this.#position - seen.position : Infinity;
    if (missed === 0) return undefined;
    return missed > 0 && missed <= this.#recent.length
      ? { cursor, changes: this.#recent.slice(-missed) }
      : { cursor, view: { ...this.#state, ...this.pageBefore(Infinity) } };
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
