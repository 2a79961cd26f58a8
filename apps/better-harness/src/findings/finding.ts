/** What a review concludes. */

export const LANGUAGES = ['en', 'zh-CN'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Translated<Words = string> = Readonly<Record<Language, Words>>;

export const SEVERITIES = ['High', 'Medium', 'Low'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const DIMENSIONS = [
  'task-understanding',
  'controlled-execution',
  'change-validation',
  'reliable-delivery',
  'learning-capture',
] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** A line of a transcript, named by id and never by path; or a place in the project's own files. */
export type Pointer =
  | { readonly platform: string; readonly session: string | null; readonly line: number }
  | { readonly path: string; readonly line: number | null };

/** Plain text, in which only backticks mean anything: they mark code. */
interface FindingWords {
  readonly title: string;
  readonly reason: string;
  /** What the denominator counts, such as "turns with edits". */
  readonly unit: string;
  readonly fix: string;
  readonly verify: string;
}

export interface Finding {
  /** The same in every review that has this finding, so that two reviews can be compared. */
  readonly id: string;
  readonly rule: string;
  readonly severity: Severity;
  readonly dimension: Dimension;
  readonly count: number;
  readonly denominator: number;
  /** The first few. */
  readonly evidence: readonly Pointer[];
  readonly words: Translated<FindingWords>;
}

export interface RuleResult {
  readonly rule: string;
  readonly dimension: Dimension;
  readonly name: Translated;
  /** `unobserved` is never a pass: nothing in scope could have made the rule fire. */
  readonly state: 'fired' | 'clear' | 'unobserved';
  /** What the rule could not see, also when it saw enough elsewhere to have a verdict. */
  readonly unobserved: readonly Translated[];
  /** All that it counted, fired or not, so that a comparison has the rate after a fix. */
  readonly rates: readonly Pick<Finding, 'id' | 'count' | 'denominator'>[];
}

/** A state, never a score. */
export interface DimensionResult {
  readonly id: Dimension;
  readonly state: 'needs-attention' | 'clear' | 'unobserved';
}
