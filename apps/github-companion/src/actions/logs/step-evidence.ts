/** Keeps the few lines of one step's output that could explain its failure, however long the output is. */
import { BOUNDARY, clueIn, HINT, NOISE, PREFIX, type Clue } from './clues.ts';
import type { LogLine } from './log-lines.ts';

const MAX_PASSAGES = 100;
const MAX_HINTS = 4;
const TAIL_LINES = 20;
/** The runner's mark. Problem matchers put it before a compiler's lines as well. */
const MARK = '##[error]';
const SAYS_NOTHING = /^(?:Process completed with exit code|The process .* failed with exit code)/;
const STOPPED = `${MARK}The operation was canceled.`;
const MARKED: Clue = { pattern: /^/, before: 2, after: 6 };

interface Passage {
  readonly heading: LogLine;
  readonly around: LogLine[];
  /** How many more lines it takes. */
  room: number;
}

export class StepEvidence {
  /** The time of its first line. */
  readonly startedAt: string;
  /** The last line that the runner marked as an error, and what led up to it. */
  ending: { readonly line: LogLine; readonly tail: readonly LogLine[] } | undefined;
  /** Whether a known tool reported a failure. */
  hasClues = false;
  /** The first ones, because later faults often follow from them. */
  readonly #passages: Passage[] = [];
  /** The last ones, because a program usually stops at its real error. */
  readonly #hints: Passage[] = [];
  readonly #tail: LogLine[] = [];
  #open: Passage | undefined;
  #boundary = 0;
  #unindented: LogLine[] = [];

  constructor(startedAt: string) {
    this.startedAt = startedAt;
  }

  add(line: LogLine): void {
    const isMarked = line.text.startsWith(MARK);
    const text = line.text
      .slice(isMarked ? MARK.length : 0)
      .replace(PREFIX, '')
      .trimStart();
    if (NOISE.test(text) && !isMarked) return;

    if (isMarked) this.ending = { line, tail: [...this.#tail] };
    if (isMarked ? SAYS_NOTHING.test(text) : BOUNDARY.test(text)) {
      [this.#open, this.#boundary] = [undefined, line.number];
    } else {
      const clue = clueIn(text);
      this.hasClues ||= clue !== undefined;
      this.#weigh(line, text, clue ?? (isMarked ? MARKED : undefined));
    }
    if (!isMarked && text === line.text) this.#unindented = [line];
    if (this.#tail.push(line) > TAIL_LINES) this.#tail.shift();
  }

  /** The most telling first, so that any number of them from the start is the best choice of that size. */
  ranked(): LogLine[] {
    const tail = (this.ending ? [...this.ending.tail, this.ending.line] : this.#tail).toReversed();
    const passages = [...withoutRepeats(this.#passages), ...(this.hasClues ? [] : this.#hints.toReversed())];
    const whole = ({ heading, around }: Passage): LogLine[] => [heading, ...around];
    return [
      ...new Set([
        // What a stopped step was doing says more than any error that it had survived.
        ...(this.ending?.line.text === STOPPED ? tail : tail.slice(0, 1)),
        ...passages.slice(0, 2).flatMap(whole),
        ...tail.slice(0, 4),
        ...passages.slice(0, 10).map(({ heading }) => heading),
        ...passages.flatMap(whole),
        ...(this.hasClues ? [] : tail),
      ]),
    ];
  }

  #weigh(line: LogLine, text: string, clue: Clue | undefined): void {
    if (clue !== undefined) {
      this.#open = this.#passages.length < MAX_PASSAGES ? this.#passageAt(line, clue) : undefined;
      if (this.#open) this.#passages.push(this.#open);
    } else if (this.#open !== undefined && this.#open.room > 0) {
      this.#open.around.push(line);
      this.#open.room -= 1;
    } else if (!this.hasClues && HINT.pattern.test(text)) {
      this.#open = this.#passageAt(line, HINT);
      if (this.#hints.push(this.#open) > MAX_HINTS) this.#hints.shift();
    }
  }

  #passageAt(heading: LogLine, { before, after, isUnderFile }: Clue): Passage {
    const nearest = this.#tail.filter(({ number }) => number > this.#boundary).reverse();
    return { heading, around: isUnderFile ? [...this.#unindented] : nearest.slice(0, before), room: after };
  }
}

/** Jest and others repeat every failure in a summary. A heading alone does not tell, since compilers reuse theirs. */
function withoutRepeats(passages: readonly Passage[]): Passage[] {
  const openingOf = ({ heading, around }: Passage): string =>
    [heading, ...around.slice(0, 4)].map(({ text }) => text).join('\n');
  return [...Map.groupBy(passages, openingOf).values()].flatMap((alike) => alike.slice(0, 1));
}
