/** Telegram finds `@name` in any text but code and links. Set as code, it notifies nobody and reads the same. */
import type { RichText, Span } from '../../rendering/rich-text.ts';

const OPAQUE = new Set<Span['style']>(['code', 'codeBlock', 'link']);

/** Telegram makes a link of a whole web address, and code inside it would break that. */
const ADDRESS = /(?<![\p{L}\p{N}_])https?:\/\/(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}\/[!#-;=?-~]*/u;
/** The rest of a package's name is taken along, so that `@types/node` has one style. */
const MENTION = /(?<![\p{L}\p{N}_])@\w{2,}(?:\/[\w-]+)?/u;
const ADDRESS_OR_MENTION = new RegExp(`${ADDRESS.source}|${MENTION.source}`, 'gu');

export function withoutPings({ text, spans }: RichText): RichText {
  const covers: Span[] = [];
  let from = 0;
  const opaque = spans.filter(({ style }) => OPAQUE.has(style));
  for (const { start, end } of [...opaque, { start: text.length, end: text.length }]) {
    for (const { 0: found, index } of text.slice(from, start).matchAll(ADDRESS_OR_MENTION)) {
      if (!found.startsWith('@')) continue;
      covers.push({ style: 'code', start: from + index, end: from + index + found.length });
    }
    from = Math.max(from, end);
  }
  return { text, spans: [...spans, ...covers].sort((a, b) => a.start - b.start || b.end - a.end) };
}
