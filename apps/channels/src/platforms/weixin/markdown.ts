/** An answer as Weixin shows it. The app renders Markdown itself, so only what it lacks is rewritten. */
import MarkdownIt, { type Token } from 'markdown-it';
import { plain, type RichText } from '../../rendering/rich-text.ts';
import { fenced, languageIn } from '../../rendering/code.ts';
import { MAX_LENGTH, pack, type Block } from './packing.ts';

/** A longer head is not repeated in each message. */
const MAX_TABLE_HEAD = 1000;

const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/**
 * An escape or inline code, which is passed over; an image; a word such as `__init__.py` or `2*3*4`, which is
 * wrong without its marks; or italics. Each is bounded, to keep time linear.
 */
const INLINE = new RegExp(
  [
    /\\.|(?<!`)(?<ticks>`{1,8})(?!`).{1,1000}?(?<!`)\k<ticks>(?!`)/,
    /!\[(?<label>[^[\]]{0,500})\]\((?<address>[^\s()]{1,2000})(?: "[^"]{0,500}")?\)/,
    /(?<![!-~])(?<literal>[\w./-]{0,200}?(?:__\w{1,50}__|\w\*\w{1,50}\*\w)(?:[\w./*-]{0,200}\w)?)/,
    /(?<![\w*/])(?<stars>\*{3}|\*)(?<starred>[^\s*`.][^*`]{0,500})(?<!\s)\k<stars>(?!\*)/,
    /(?<![\p{L}\p{N}_/])(?<bars>_{3}|_)(?<barred>[^\s_`][^_`]{0,500})(?<!\s)\k<bars>(?![\p{L}\p{N}_])/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

const parser = new MarkdownIt().disable(['inline', 'reference']);

export function layOut(markdown: string): RichText[] {
  const source = markdown.toWellFormed().replace(/\r\n?/g, '\n');
  const tokens = parser.parse(source, {});
  const lines = source.split('\n');
  for (const { type, map } of tokens) {
    if (map === null || !['inline', 'tr_open'].includes(type)) continue;
    for (let line = map[0]; line < map[1]; line += 1) lines[line] = supported(lines[line] ?? '');
  }
  const whole = lines.join('\n').trimEnd();
  return whole.length <= MAX_LENGTH && whole !== '' ? [plain(whole)] : pack(blocksOf(lines, tokens));
}

/** The app shows no image, no heading below the fourth level and no italics in CJK text. */
function supported(line: string): string {
  return line.replace(/^#{5,6} /, '#### ').replace(INLINE, (written, ...rest: unknown[]) => {
    const { label, address, literal, stars, starred, bars, barred } = rest.at(-1) as Partial<
      Record<string, string>
    >;
    if (address !== undefined) return label ? `${label} (${address})` : address;
    if (literal !== undefined) return `\`${literal}\``;
    const words = starred ?? barred ?? '';
    if (!CJK.test(words)) return written;
    return (stars ?? bars)?.length === 3 ? `**${words}**` : words;
  });
}

function blocksOf(lines: readonly string[], tokens: readonly Token[]): Block[] {
  const blocks: Block[] = [];
  let next = 0;
  const addProse = (end: number): void => {
    if (next < end) blocks.push(proseOf(lines.slice(next, end).join('\n')));
  };
  for (const token of tokens) {
    if (token.map === null || !['fence', 'code_block', 'table_open'].includes(token.type)) continue;
    const [start, end] = token.map;
    addProse(start);
    blocks.push(token.type === 'table_open' ? tableOf(lines.slice(start, end)) : codeOf(token));
    next = end;
  }
  addProse(lines.length);
  return blocks;
}

function proseOf(text: string): Block {
  return { text, write: (from, to) => text.slice(from, to) };
}

/** Code leaves the list or quote that it was in, which may end in an earlier message. */
function codeOf({ content, info }: Token): Block {
  const label = info.trim();
  // Anything but a language after the fence is kept as the first line.
  const text = label === languageIn(label) ? content : `${label}\n${content}`;
  return { text, write: (from, to) => fenced(text.slice(from, to), label), staysWhole: true };
}

function tableOf(lines: readonly string[]): Block {
  const head = lines.slice(0, 2).join('\n');
  if (head.length > MAX_TABLE_HEAD) return proseOf(lines.join('\n'));
  const rows = lines.slice(2).join('\n');
  return { text: rows, write: (from, to) => `${head}\n${rows.slice(from, to)}`.trimEnd(), staysWhole: true };
}
