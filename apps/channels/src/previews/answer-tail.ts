/** The end of the message that a model is writing. It has a fixed size, and so has the cost of showing it. */

const MAX_LENGTH = 3600;
/** Each cut makes room for a while, so that the top of the preview does not move at every update. */
const LENGTH_AFTER_CUT = 2400;

const FENCE = /^[ \t]*(`{3,}(?=[^`]*$)|~{3,})(.*)/;
const MAX_FENCE_LENGTH = 40;

export class AnswerTail {
  #text = '';
  #isCut = false;
  /** The line that opened the code block in which the last cut fell. */
  #fence = '';
  #isFinished = false;

  get markdown(): string {
    return this.#isCut ? `…\n${this.#fence}\n${this.#text}` : this.#text;
  }

  add(delta: string): void {
    if (this.#isFinished) [this.#text, this.#fence, this.#isCut, this.#isFinished] = ['', '', false, false];
    this.#text += delta;
    if (this.#text.length > MAX_LENGTH) this.#cut();
  }

  /** The message stays on show while tools run, until the next one begins. */
  finish(): void {
    this.#isFinished = true;
  }

  #cut(): void {
    const earliest = this.#text.length - LENGTH_AFTER_CUT;
    const lineStart = this.#text.indexOf('\n', earliest) + 1;
    const isNear = lineStart > 0 && lineStart < earliest + LENGTH_AFTER_CUT / 2;
    const splitsPair = (this.#text.codePointAt(earliest - 1) ?? 0) > 0xffff;
    const cut = isNear ? lineStart : earliest + Number(splitsPair);
    this.#fence = this.#text.slice(0, cut).split('\n').reduce(fenceAfter, this.#fence);
    this.#text = this.#text.slice(cut);
    this.#isCut = true;
  }
}

function fenceAfter(open: string, line: string): string {
  const [, marks, info = ''] = FENCE.exec(line.slice(0, MAX_FENCE_LENGTH)) ?? [];
  if (marks === undefined) return open;
  if (open === '') return marks + info;
  return info.trim() === '' && marks.startsWith(FENCE.exec(open)?.[1] ?? '') ? '' : open;
}
