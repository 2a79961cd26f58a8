/** The little markup that a report's text has, and how names and numbers are written in it. */

/** Control characters could drive a terminal, and direction marks could disguise a name. */
const INVISIBLE = /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

export function visible(text: string): string {
  return text.replace(INVISIBLE, ' ');
}

export function oneLine(text: string): string {
  return visible(text).replaceAll('\n', ' ');
}

/** A name that someone else chose, marked as code which it cannot end. */
export function code(name: string): string {
  return `\`${oneLine(name).replaceAll('`', "'") || ' '}\``;
}

export function mapSpans<Span>(
  text: string,
  forProse: (prose: string) => Span,
  forCode: (code: string) => Span,
): Span[] {
  return visible(text)
    .split(/(?<!`)`([^`\n]+)`(?!`)/)
    .map((span, index) => (index % 2 === 0 ? forProse(span) : forCode(span)));
}

/** By hand, because loading `Intl` would take a fair part of a cached run. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Short enough for a headline or an axis. */
export function compact(count: number): string {
  if (count < 100_000) return grouped(count);
  const [size, suffix] = count >= 1e9 ? [1e9, 'B'] : count >= 1e6 ? [1e6, 'M'] : [1e3, 'K'];
  // Rounded down, since a figure may be a lower bound.
  return `${Math.floor((count / size) * 10) / 10}${suffix}`;
}
