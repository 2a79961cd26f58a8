/** A chat as the panel shows it. Both halves apply the same changes to it, so they cannot drift apart. */
import type { Answer, Row } from './rows.ts';
import { NO_USAGE, type ChatState } from './state.ts';

export type * from './rows.ts';
export type * from './state.ts';

/** A stretch of a transcript. A row keeps its index for ever, so the index is its key. */
export interface Page {
  /** The index of `rows[0]` in the whole chat. Above 0, the `earlier` operation has more. */
  readonly first: number;
  readonly rows: readonly Row[];
}

/** A snapshot holds only the last rows, however long the chat is. */
export interface View extends Page, ChatState {
  /** The answer that is arriving. It becomes a row when it is whole. */
  readonly arriving: Answer;
}

export type Change =
  | { readonly type: 'row'; readonly index: number; readonly row: Row }
  | { readonly type: 'chunk'; readonly part: keyof Answer; readonly text: string }
  | { readonly type: 'clear-arriving' }
  | { readonly type: 'state'; readonly state: Partial<ChatState> };

/** How far a page has read. It means something only to the feed that gave it out. */
export interface Cursor {
  readonly feed: string;
  readonly position: number;
}

/** The changes since the page's cursor or, where those are not known, a snapshot to replace its view. */
export type Update = { readonly cursor: Cursor } & (
  { readonly view: View } | { readonly changes: readonly Change[] }
);

export const EMPTY_VIEW: View = {
  first: 0,
  rows: [],
  arriving: { reasoning: '', text: '' },
  activity: 'idle',
  setup: null,
  waiting: [],
  prompts: [],
  usage: NO_USAGE,
  behind: null,
  deleted: false,
};

/** What a change leaves alone keeps its identity, rows included, so that it need not be drawn again. */
export function applyChange(view: View, change: Change): View {
  switch (change.type) {
    case 'row':
      return change.index < view.first
        ? view
        : { ...view, rows: view.rows.toSpliced(change.index - view.first, 1, change.row) };
    case 'chunk': {
      const arriving = { ...view.arriving, [change.part]: view.arriving[change.part] + change.text };
      return { ...view, arriving };
    }
    case 'clear-arriving':
      return { ...view, arriving: EMPTY_VIEW.arriving };
    case 'state':
      return { ...view, ...change.state };
  }
}

export function applyUpdate(view: View, update: Update): View {
  return 'view' in update ? update.view : update.changes.reduce(applyChange, view);
}

/** Puts a reply of `earlier` before the rows. One that no longer adjoins them, after a snapshot, is ignored. */
export function withEarlier(view: View, { first, rows }: Page): View {
  return first + rows.length === view.first ? { ...view, first, rows: [...rows, ...view.rows] } : view;
}

export function holdsQuestion({ rows, waiting }: View, questionId: string): boolean {
  return (
    waiting.some(({ id }) => id === questionId) ||
    rows.some((row) => row.kind === 'question' && row.id === questionId)
  );
}
