/** Plain text with styled ranges. Positions are UTF-16 units, as in JavaScript and on the platforms. */

export const STYLES = ['bold', 'italic', 'strikethrough', 'code', 'codeBlock', 'quote', 'link'] as const;

export interface Span {
  readonly style: (typeof STYLES)[number];
  readonly start: number;
  readonly end: number;
  /** The address of a link, or the language of a code block. */
  readonly detail?: string | undefined;
}

export interface RichText {
  readonly text: string;
  /** In order of their start, an outer one first. */
  readonly spans: readonly Span[];
}

export function plain(text: string): RichText {
  return { text, spans: [] };
}

/** A style is not repeated inside itself, which platforms refuse for quotes. */
export function styled(style: Span['style'], { text, spans }: RichText, detail?: string): RichText {
  if (text === '') return plain('');
  const inner = spans.filter((span) => span.style !== style);
  return { text, spans: [{ style, start: 0, end: text.length, detail }, ...inner] };
}

export function joined(pieces: readonly RichText[], separator = ''): RichText {
  let text = '';
  const spans: Span[] = [];
  for (const piece of pieces) {
    if (text !== '' && piece.text !== '') text += separator;
    const shift = text.length;
    for (const span of piece.spans) spans.push({ ...span, start: span.start + shift, end: span.end + shift });
    text += piece.text;
  }
  return { text, spans };
}

export function sliced({ text, spans }: RichText, from: number, to: number): RichText {
  return {
    text: text.slice(from, to),
    spans: spans
      .filter(({ start, end }) => start < to && end > from)
      .map((span) => ({
        ...span,
        start: Math.max(span.start, from) - from,
        end: Math.min(span.end, to) - from,
      })),
  };
}
