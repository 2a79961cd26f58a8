/**
 * Markdown as rich text. What a chat cannot show natively is written out.
 * markdown-it takes linear time on any input, which matters when a model repeats one marker for pages.
 */
import MarkdownIt, { type Token } from 'markdown-it';
import {
  keepEscapedPipe,
  keepingBackslashes,
  restoredInAddress,
  restoredInCode,
  restoredInText,
} from './backslashes.ts';
import { cjkAware, renderEmphasis } from './emphasis.ts';
import { joined, plain, styled, type RichText } from './rich-text.ts';
import { alignColumns, hasSurplusCells } from './tables.ts';

/** The parser drops blocks that lie deeper, so such a text is sent as it is. */
const MAX_NESTING = 40;

// A definition that nothing refers to would vanish, so reference links stay as they were written.
const parser = new MarkdownIt({ maxNesting: MAX_NESTING }).disable('reference');
parser.normalizeLink = (url) => url;
parser.inline.State = cjkAware(parser.inline.State);
parser.inline.ruler.before('escape', 'escaped_pipe', keepEscapedPipe);

/** An element that has been opened, with what it holds so far. */
interface Element {
  readonly token: Token | undefined;
  readonly pieces: RichText[];
}

export function renderMarkdown(markdown: string): RichText {
  const source = markdown.toWellFormed();
  const blocks = parser.parse(keepingBackslashes(source), {});
  if (blocks.some(({ level }) => level >= MAX_NESTING - 2)) return plain(source);

  const lines = source.split(/\r\n?|\n/);
  const root: Element = { token: undefined, pieces: [] };
  const open = [root];
  for (const token of blocks.flatMap((block) => block.children ?? block)) {
    if (token.nesting === 1) {
      open.push({ token, pieces: [] });
      continue;
    }
    const closed = token.nesting === -1 ? open.pop() : undefined;
    const piece = closed?.token ? renderElement(closed.token, closed.pieces, open, lines) : renderLeaf(token);
    open.at(-1)?.pieces.push(piece);
  }
  const rendered = joined(root.pieces, '\n\n');
  return rendered.text.trim() === '' ? plain(source) : rendered;
}

function renderLeaf(token: Token): RichText {
  switch (token.type) {
    case 'code_inline':
      return styled('code', plain(restoredInCode(token.content)));
    case 'fence':
    case 'code_block':
      return styled(
        'codeBlock',
        plain(restoredInCode(token.content).replace(/\n$/, '')),
        /[\w+#-]+/.exec(token.info)?.[0],
      );
    case 'image':
      return renderLink(String(token.attrGet('src')), plain(restoredInCode(token.content)));
    case 'softbreak':
    case 'hardbreak':
      return plain('\n');
    case 'hr':
      return plain('———');
    default:
      return plain(restoredInText(token.content));
  }
}

function renderElement(
  token: Token,
  pieces: readonly RichText[],
  ancestors: readonly Element[],
  lines: readonly string[],
): RichText {
  switch (token.type.replace('_open', '')) {
    case 'heading':
      return styled('bold', joined(pieces));
    case 'strong':
    case 'em':
      return renderEmphasis(token.markup, ancestors.at(-1)?.pieces.at(-1)?.text ?? '', joined(pieces));
    case 's':
      return styled('strikethrough', joined(pieces));
    case 'link':
      return renderLink(String(token.attrGet('href')), joined(pieces));
    case 'blockquote':
      return styled('quote', joined(pieces, '\n\n'));
    case 'list_item':
      return joined([plain(markerOf(token, ancestors)), joined(pieces, '\n')]);
    case 'bullet_list':
    case 'ordered_list':
    case 'thead':
    case 'tbody':
      return joined(pieces, '\n');
    case 'tr':
      return plain(pieces.map(cellOf).join('\t'));
    case 'table':
      return renderTable(lines.slice(...(token.map ?? [])), joined(pieces, '\n').text);
    default:
      return joined(pieces);
  }
}

function markerOf(item: Token, ancestors: readonly Element[]): string {
  const indent = '    '.repeat(ancestors.filter(({ token }) => token?.type === item.type).length);
  const list = ancestors.at(-1);
  if (list?.token?.type !== 'ordered_list_open') return `${indent}• `;
  // Only a list that repeats its first number is counted up. Any other number is what the writer meant.
  const written = Number(item.info);
  const repeatsFirst = written === Number(list.token.attrGet('start') ?? 1);
  return `${indent}${repeatsFirst ? written + list.pieces.length : written}. `;
}

/** The parser drops the cells that a row has too many, so such a table is shown as it was written. */
function renderTable(written: readonly string[], parsed: string): RichText {
  return styled('codeBlock', plain(hasSurplusCells(written) ? written.join('\n') : alignColumns(parsed)));
}

/** Only a web address becomes a link. A path or another scheme is shown as it is, so it cannot hide an action. */
function renderLink(target: string, label: RichText): RichText {
  const url = restoredInAddress(target);
  if (label.text === '') return plain(url);
  if (['', label.text, `mailto:${label.text}`].includes(url)) return label;
  const address = URL.parse(url);
  const isOnTheWeb = address !== null && /^https?:$/.test(address.protocol) && address.hostname.includes('.');
  return isOnTheWeb ? styled('link', label, address.href) : joined([label, plain(` (${url})`)]);
}

/** A table is monospace text, which cannot hold links. */
function cellOf({ text, spans }: RichText): string {
  const addresses = spans.flatMap(({ style, detail = '' }) => (style === 'link' ? `(${detail})` : []));
  return [text.replace(/[\t\n]/g, ' '), ...addresses].join(' ');
}
