/**
 * A text under edit, in blocks that know which quotes may begin in them. The whole is read once, and after that an edit
 * reads and copies only the blocks around it.
 */
import { setImmediate } from 'node:timers/promises';
import { OPENING_REACH, openingFinder, openingOf, spansOf, type Span } from './quotes.ts';

export const MIN_BLOCK_CHARS = 2048;
const CHARS_A_TURN = 65_536;

interface Block {
  readonly text: string;
  readonly openings: readonly string[];
}

/** It begins in the block, and may end in the next. */
export interface Match extends Span {
  readonly block: number;
  readonly text: string;
}

export class Draft {
  readonly #openingsIn: (text: string) => string[];
  /** Only the last block is shorter, so no match reaches past the block after its own. */
  readonly #blockChars: number;
  #blocks: Block[] = [];
  #leftOfTurn = 0;

  private constructor(quotes: readonly string[]) {
    this.#openingsIn = openingFinder(quotes);
    this.#blockChars = Math.max(MIN_BLOCK_CHARS, ...quotes.map((quote) => 2 * quote.length));
  }

  /** `quotes` are all that will be looked for. */
  static async of(text: string, quotes: readonly string[]): Promise<Draft> {
    const draft = new Draft(quotes);
    draft.#blocks = await draft.#blocksOf(text, '');
    return draft;
  }

  get text(): string {
    return textOf(this.#blocks);
  }

  async find(quote: string, limit: number): Promise<Match[]> {
    const own = openingOf(quote);
    const isOwn = (opening: string): boolean => opening.startsWith(own);
    const matches: Match[] = [];
    for (let block = 0; block < this.#blocks.length; block += 1) {
      const candidate = this.#blocks[block];
      if (!candidate?.openings.some(isOwn)) continue;
      const pair = textOf(this.#blocks.slice(block, block + 2));
      await this.#pace(pair.length);
      for (const { start, end } of spansOf(quote, pair)) {
        if (start >= candidate.text.length) break;
        if (matches.push({ block, start, end, text: pair.slice(start, end) }) === limit) return matches;
      }
    }
    return matches;
  }

  /** The line end of the match's first line or, if that has none, of the line before. */
  lineEndAt({ block, start }: Match): string {
    const breakIn = (index: number): number =>
      this.#blocks[index]?.text.indexOf('\n', index === block ? start : 0) ?? -1;
    const ahead = this.#blocks.findIndex((_each, index) => index >= block && breakIn(index) !== -1);
    const { text = '' } =
      this.#blocks[ahead] ?? this.#blocks.findLast((each) => each.text.includes('\n')) ?? {};
    const lineBreak = ahead === -1 ? text.lastIndexOf('\n') : breakIn(ahead);
    return text[lineBreak - 1] === '\r' ? '\r\n' : '\n';
  }

  /** The block before is read again too, since the new text can complete a match that begins there. */
  async replace({ block, start, end }: Match, replacement: string): Promise<void> {
    const [first, next] = [Math.max(block - 1, 0), block + 2];
    const before = textOf(this.#blocks.slice(first, block));
    const pair = textOf(this.#blocks.slice(block, next));
    const text = before + pair.slice(0, start) + replacement + pair.slice(end);
    const blocks = await this.#blocksOf(text, this.#blocks[next]?.text ?? '');
    this.#blocks.splice(first, next - first, ...blocks);
  }

  async #blocksOf(text: string, following: string): Promise<Block[]> {
    const withReach = text + following.slice(0, OPENING_REACH);
    const blocks: Block[] = [];
    for (let start = 0, end = 0; end < text.length; start = end) {
      end = text.length - start <= 2 * this.#blockChars ? text.length : start + this.#blockChars;
      if (text.startsWith('\r\n', end - 1)) end += 1;
      await this.#pace(end - start);
      const openings = this.#openingsIn(withReach.slice(start, end + OPENING_REACH));
      blocks.push({ text: text.slice(start, end), openings });
    }
    return blocks;
  }

  /** Lets other work run, before the first block and then every so often. */
  async #pace(chars: number): Promise<void> {
    this.#leftOfTurn -= chars;
    if (this.#leftOfTurn >= 0) return;
    this.#leftOfTurn = CHARS_A_TURN;
    await setImmediate();
  }
}

function textOf(blocks: readonly Block[]): string {
  return blocks.map(({ text }) => text).join('');
}
