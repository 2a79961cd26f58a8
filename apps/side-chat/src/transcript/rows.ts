/** The rows of a transcript. Only an answer's text is Markdown; all other text is plain. */

/** An image's bytes come from the `image` operation. A text file's content went to the model only. */
export type Attached =
  | { readonly kind: 'image'; readonly name: string; readonly imageId: string }
  | { readonly kind: 'text'; readonly name: string };

/** What the user sent. */
export interface Message {
  /** The `questionId` that it was sent with. */
  readonly id: string;
  readonly text: string;
  /** Empty if there is none. */
  readonly quote: string;
  readonly attachments: readonly Attached[];
}

export type QuestionRow = Message & { readonly kind: 'question' };

export interface Answer {
  readonly reasoning: string;
  readonly text: string;
}

type AnswerRow = Answer & { readonly kind: 'answer' };

/** Apart from `kind`, each is the props of a host primitive: `DiffBlock`, `TerminalBlock`, `ReadBlock`. */
export type ToolCard =
  | { readonly kind: 'diff'; readonly diffs: { path: string; oldText: string | null; newText: string }[] }
  | {
      readonly kind: 'terminal';
      readonly command: string;
      readonly output?: string;
      readonly exitCode?: number;
      readonly signal?: string;
    }
  | {
      readonly kind: 'read';
      readonly label: string;
      readonly lines: readonly { readonly number: number; readonly text: string }[];
      readonly totalLines: number;
      readonly lang?: string;
    };

export interface ToolRow {
  readonly kind: 'tool';
  readonly callId: string;
  readonly name: string;
  /** What the call is about, on one line: a path, a pattern, a command. */
  readonly subject: string;
  /** The beginning of the arguments, and of the result. */
  readonly input: string;
  readonly output: string;
  /** Where there is one, it stands in for `input`, and for the `output` of a call that is `done`. */
  readonly card?: ToolCard;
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

/** A line across the transcript, where what the model knows has changed. */
interface MarkRow {
  readonly kind: 'mark';
  readonly mark: 'caught-up' | 'compacted';
}

export type Row = QuestionRow | AnswerRow | ToolRow | SetbackRow | MarkRow;
