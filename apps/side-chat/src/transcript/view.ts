/** A chat as the panel shows it. Both halves apply the same changes to it, so they cannot drift apart. */

export interface QuestionRow {
  readonly kind: 'question';
  readonly id: string;
  readonly text: string;
}

export interface Answer {
  readonly reasoning: string;
  readonly text: string;
}

export interface ToolRow {
  readonly kind: 'tool';
  readonly callId: string;
  readonly name: string;
  /** What the call is about, on one line: a path, a pattern, a command. */
  readonly subject: string;
  readonly input: string;
  readonly output: string;
  readonly state: 'running' | 'done' | 'failed' | 'refused';
}

/** Why a turn gave no whole answer. Each has a next step of its own. */
export type Setback =
  | 'stopped'
  | 'interrupted'
  | 'cut-short'
  | 'blocked'
  | 'credential'
  | 'quota'
  | 'too-long'
  | 'no-model'
  | 'failed'
  | 'log-missing';

export interface SetbackRow {
  readonly kind: 'setback';
  readonly setback: Setback;
  /** The provider's own words, if any. */
  readonly detail: string;
}

export type Row = QuestionRow | (Answer & { readonly kind: 'answer' }) | ToolRow | SetbackRow;

export interface View {
  readonly rows: readonly Row[];
  /** The answer that is arriving. It becomes a row when it is whole. */
  readonly arriving: Answer;
  readonly activity: 'idle' | 'working' | 'retrying';
}

export type Change =
  | { readonly type: 'row'; readonly index: number; readonly row: Row }
  | { readonly type: 'chunk'; readonly part: keyof Answer; readonly text: string }
  | { readonly type: 'clear-arriving' }
  | { readonly type: 'activity'; readonly activity: View['activity'] };

/** How far a page has read. It means something only to the feed that gave it out. */
export interface Cursor {
  readonly feed: string;
  readonly position: number;
}

/** The changes since the page's cursor or, where those are not known, the whole view to replace its own. */
export type Update = { readonly cursor: Cursor } & (
  { readonly view: View } | { readonly changes: readonly Change[] }
);

export const EMPTY_VIEW: View = { rows: [], arriving: { reasoning: '', text: '' }, activity: 'idle' };

export function applyChange(view: View, change: Change): View {
  switch (change.type) {
    case 'row':
      return { ...view, rows: view.rows.toSpliced(change.index, 1, change.row) };
    case 'chunk': {
      const arriving = { ...view.arriving, [change.part]: view.arriving[change.part] + change.text };
      return { ...view, arriving };
    }
    case 'clear-arriving':
      return { ...view, arriving: EMPTY_VIEW.arriving };
    case 'activity':
      return { ...view, activity: change.activity };
  }
}

export function applyUpdate(view: View, update: Update): View {
  return 'view' in update ? update.view : update.changes.reduce(applyChange, view);
}

export function holdsQuestion(view: View, questionId: string): boolean {
  return view.rows.some((row) => row.kind === 'question' && row.id === questionId);
}
