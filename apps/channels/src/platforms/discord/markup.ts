/** Rich text in Discord's Markdown. Each part is written by itself, so styles and fences reopen across parts. */
import { withAddressesShown } from '../../rendering/addresses.ts';
import { sliced, type RichText, type Span } from '../../rendering/rich-text.ts';
import { split } from '../../rendering/split.ts';
import { BREAK, codeBlock, escaped, inlineCode } from './escaping.ts';

const MAX_LENGTH = 2000;

/** Discord has no such limit. It bounds the work for one part. */
const MAX_SPANS = 150;

/** A longer address is written out after its words, where it can be cut like any text. */
const MAX_ADDRESS_LENGTH = 1000;

/** The outermost first. */
const EMPHASES = [
  ['strikethrough', '~~'],
  ['bold', '**'],
  ['italic', '*'],
] as const;

export function fit(content: RichText): RichText[] {
  const writtenLength = (part: RichText): number => markUp(part).length;
  const shown = withAddressesShown(content, (address) => encoded(address).length > MAX_ADDRESS_LENGTH);
  return split(shown, { length: MAX_LENGTH, spans: MAX_SPANS, writtenLength });
}

export function markUp(content: RichText): string {
  const trimmed = sliced(content, 0, content.text.trimEnd().length);
  const isLineStart = (at: number): boolean => at === 0 || trimmed.text[at - 1] === '\n';
  const written = cutAt(trimmed, ({ style, start }) => style === 'quote' && isLineStart(start)).map(
    ([piece, quote]) => (quote ? `> ${blocks(piece).replaceAll('\n', '\n> ')}` : blocks(piece)),
  );
  return written.join('').toWellFormed();
}

function blocks(content: RichText): string {
  const pieces = cutAt(content, ({ style }) => style === 'codeBlock').map(([piece, block]) => {
    if (block === undefined) return links(piece);
    return piece.text.trim() === '' ? piece.text : codeBlock(piece.text, block.detail);
  });
  return apart(pieces);
}

/** Discord shows escapes in a link's words, and refuses words that look like an address. Those stand beside it. */
function links(content: RichText): string {
  const pieces = cutAt(content, ({ style }) => style === 'link').map(([piece, link]) => {
    const words = runs(piece);
    if (link === undefined) return words;
    const address = encoded(link.detail ?? '');
    const isPlain = words === piece.text && /[\p{L}\p{N}]/u.test(words) && !/[\]\n@]/.test(words);
    return isPlain && !/\w\.\w/.test(words) ? `[${words}](<${address}>)` : `${words} (<${address}>)`;
  });
  return apart(pieces);
}

/** Discord's marks do not nest reliably, so each stretch of one look gets its own, and code gets no others. */
function runs({ text, spans }: RichText): string {
  const edges = new Set([0, text.length, ...spans.flatMap(({ start, end }) => [start, end])]);
  const cuts = [...edges].sort((left, right) => left - right);
  const pieces = cuts.slice(1).map((to, index) => {
    const from = cuts[index] ?? 0;
    const has = (wanted: Span['style']): boolean =>
      spans.some(({ style, start, end }) => style === wanted && start <= from && end >= to);
    const marks = EMPHASES.flatMap(([style, mark]) => (has(style) ? mark : []));
    const write = has('code')
      ? inlineCode
      : (words: string) => [...marks, escaped(words), ...marks.toReversed()].join('');
    // A mark holds only if it touches its words.
    return text.slice(from, to).replace(/\S(?:.*\S)?/g, (words) => write(words));
  });
  return apart(pieces);
}

/** Cuts text into the spans that are `isWanted` and the stretches between them. */
function cutAt(content: RichText, isWanted: (span: Span) => boolean): [RichText, Span | undefined][] {
  const pieces: [RichText, Span | undefined][] = [];
  let at = 0;
  for (const span of content.spans) {
    if (!isWanted(span) || span.start < at) continue;
    pieces.push([sliced(content, at, span.start), undefined]);
    pieces.push([sliced(content, span.start, span.end), span]);
    at = span.end;
  }
  return [...pieces, [sliced(content, at, content.text.length), undefined]];
}

function apart(pieces: readonly string[]): string {
  return pieces.reduce((all, piece) => {
    const wouldMerge = /^[*~`]/.test(piece) && all.endsWith(piece.charAt(0));
    return all + (wouldMerge ? BREAK : '') + piece;
  }, '');
}

function encoded(address: string): string {
  return address.replace(/[()<>\\ ]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}
