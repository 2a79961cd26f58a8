/** What a Markdown text points at: its links, its imports and its code. */
import MarkdownIt, { type Token } from 'markdown-it';

export interface Mention {
  /** `import` is `@path`, which some hosts replace by the file. `block` is one line of a code block. */
  readonly kind: 'link' | 'import' | 'span' | 'block';
  readonly text: string;
  readonly line: number;
  /** The line of prose around it; for a code block, the lines up to it. */
  readonly context: string;
}

const IMPORT = /(?<=^|\s)@([\w./-]{1,200}\.md)\b/g;
const MAX_CONTEXT = 600;
const MAX_MENTIONS = 2000;

const markdown = new MarkdownIt({ html: true });
markdown.normalizeLink = (url) => url;

export function mentionsIn(text: string): Mention[] {
  const lines = text.split('\n');
  let start = 0;
  const mentions = markdown.parse(text, {}).flatMap((token) => {
    // A table's cells have no lines of their own, and take their row's.
    start = token.map?.[0] ?? start;
    if (token.type === 'inline') return inlineMentions(token.children ?? [], start + 1, lines);
    if (token.type !== 'fence' && token.type !== 'code_block') return [];
    const first = start + (token.type === 'fence' ? 2 : 1);
    let end = -1;
    return token.content.split('\n', MAX_MENTIONS).map((code, index): Mention => {
      end += code.length + 1;
      // A slice shares the block's memory.
      const context = token.content.slice(Math.max(0, end - MAX_CONTEXT), end);
      return { kind: 'block', text: code.trim(), line: first + index, context };
    });
  });
  return mentions.slice(0, MAX_MENTIONS);
}

function inlineMentions(tokens: readonly Token[], firstLine: number, lines: readonly string[]): Mention[] {
  const mentions: Mention[] = [];
  let line = firstLine;
  const add = (kind: Mention['kind'], text: string): void => {
    mentions.push({ kind, text, line, context: lines[line - 1]?.slice(0, MAX_CONTEXT) ?? '' });
  };
  for (const token of tokens) {
    if (token.type === 'softbreak' || token.type === 'hardbreak') line++;
    else if (token.type === 'code_inline') add('span', token.content.trim());
    else if (token.type === 'link_open') add('link', String(token.attrGet('href')));
    else if (token.type === 'image') add('link', String(token.attrGet('src')));
    else if (token.type === 'text')
      for (const [, path = ''] of token.content.matchAll(IMPORT)) add('import', path);
  }
  return mentions;
}
