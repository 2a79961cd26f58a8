/** Rich text for iMessage, which has bold, italic and strikethrough. A link's address and a quote's marks are written out. */
import type { TextFormatInput } from '@photon-ai/advanced-imessage/grpc';
import type { RichText, Span } from '../../rendering/rich-text.ts';
import { split } from '../../rendering/split.ts';

/** Photon states no limit. That on styles bounds what is stored for one part. */
const MESSAGE_LIMITS = { length: 4000, spans: 200 };

export function fit(content: RichText): RichText[] {
  return split(writtenOut(content), MESSAGE_LIMITS);
}

export function rangesOf({ spans }: RichText): TextFormatInput[] {
  return spans.flatMap(({ style, start, end }) =>
    style === 'bold' || style === 'italic' || style === 'strikethrough'
      ? { type: style, start, length: end - start }
      : [],
  );
}

function writtenOut({ text, spans }: RichText): RichText {
  const insertions = spans
    .flatMap((span) => insertionsFor(span, text))
    .sort(([left], [right]) => left - right);
  /** How far the character at each position moves. */
  const shifts = new Uint32Array(text.length);
  let written = '';
  let from = 0;
  for (const [at, inserted] of [...insertions, [text.length, ''] as const]) {
    shifts.fill(written.length - from, from, at);
    written += text.slice(from, at) + inserted;
    from = at;
  }
  const moved = (position: number): number => position + (shifts[position] ?? 0);
  return {
    text: written,
    spans: spans
      .filter(({ style }) => style !== 'link' && style !== 'quote')
      .map((span) => ({ ...span, start: moved(span.start), end: moved(span.end - 1) + 1 })),
  };
}

function insertionsFor({ style, start, end, detail }: Span, text: string): (readonly [number, string])[] {
  const covered = text.slice(start, end);
  if (style === 'quote') return Array.from(covered.matchAll(/^/gm), ({ index }) => [start + index, '> ']);
  const isHidden = style === 'link' && detail !== undefined && URL.parse(covered)?.href !== detail;
  return isHidden ? [[end, ` (${detail})`]] : [];
}
