/**
 * Text whose styles are settled, for an app that reads every message as Markdown.
 * It is not known to honour backslashes, so a word that could be read as a mark is shown as code.
 */
import { withAddressesShown } from '../../rendering/addresses.ts';
import { fenced, inlineCode } from '../../rendering/code.ts';
import { sliced, type RichText, type Span } from '../../rendering/rich-text.ts';
import { pack } from './packing.ts';

const ASCII_WORD = /[!-~]+/g;
const INLINE_MARK = /[*`~[\\<|]|(?<![a-z\d])_|_(?![a-z\d])|&#?\w+;/i;
const BLOCK_MARK = /^(?:#+|>.*|[-=]{2,}|=)$/;
/** Markdown would drop it, or take what follows for code. */
const INDENT = /^ {2,}|[ \t]{4,}|\t/g;

export function fit(content: RichText): RichText[] {
  const whole = withAddressesShown({ ...content, text: content.text.toWellFormed() }, () => true);
  return pack([{ text: whole.text, write: (from, to) => markdownOf(sliced(whole, from, to)) }]);
}

function markdownOf(content: RichText): string {
  const blocks: string[] = [];
  let from = 0;
  const addLines = (to: number): void => {
    for (const { 0: line, index } of content.text.slice(from, to).replace(/\n$/, '').matchAll(/^.*$/gm)) {
      if (index > 0 || line !== '')
        blocks.push(lineOf(sliced(content, from + index, from + index + line.length)));
    }
  };
  for (const { start, end, detail } of content.spans.filter(({ style }) => style === 'codeBlock')) {
    addLines(start);
    blocks.push(fenced(content.text.slice(start, end), detail));
    from = end;
  }
  addLines(content.text.length);
  return blocks.join('\n');
}

/** Bold is kept for a whole line only: next to punctuation or CJK text, its marks are not read as marks. */
function lineOf({ text, spans }: RichText): string {
  const isCode = new Uint8Array(text.length);
  for (const { style, start, end } of spans) if (style === 'code') isCode.fill(1, start, end);
  for (const { 0: word, index } of text.matchAll(ASCII_WORD)) {
    if (INLINE_MARK.test(word) || BLOCK_MARK.test(word)) isCode.fill(1, index, index + word.length);
  }
  let line = '';
  for (let from = 0; from < text.length;) {
    const change = isCode.indexOf(isCode[from] ? 0 : 1, from);
    const to = change === -1 ? text.length : change;
    const stretch = text.slice(from, to);
    line += isCode[from] ? inlineCode(stretch) : stretch.replace(INDENT, hardSpaces);
    from = to;
  }
  const boldsAll = ({ style, start, end }: Span): boolean => style === 'bold' && end - start === text.length;
  return line.trim() !== '' && spans.some(boldsAll) ? `**${line.trim()}**` : line;
}

function hardSpaces({ length }: string): string {
  return '\u00a0'.repeat(length);
}
