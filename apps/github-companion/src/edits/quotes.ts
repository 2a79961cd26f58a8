/** Finds quoted text. A quote that spells out a carriage return means it. In any other, a line break stands for the text's own. */

/** Enough of a quote's opening to be rare, and little enough that one pattern holds every quote's. */
const OPENING_CHARS = 128;
/** The most text that an opening can match, since each of its line breaks may be two characters there. */
export const OPENING_REACH = 2 * OPENING_CHARS;

export interface Span {
  readonly start: number;
  readonly end: number;
}

export function isLiteral(quote: string): boolean {
  return quote.includes('\r');
}

/** In order, overlapping ones included. */
export function* spansOf(quote: string, text: string): Generator<Span> {
  const isLoose = quote.includes('\n') && !isLiteral(quote);
  const searched = isLoose ? text.replaceAll('\r\n', '\n') : text;
  const inText = (place: number): number => (isLoose ? withReturns(text, place) : place);
  for (let at = searched.indexOf(quote); at !== -1; at = searched.indexOf(quote, at + 1))
    yield { start: inText(at), end: inText(at + quote.length) };
}

/** What every match of a quote begins with, once carriage returns are left out. */
export function openingOf(quote: string): string {
  return quote.slice(0, OPENING_CHARS).replaceAll('\r', '');
}

/** Looks for all the quotes' openings in one pass. Where one opening begins another, it gives the longer. */
export function openingFinder(quotes: readonly string[]): (text: string) => string[] {
  const longestFirst = quotes.map(openingOf).sort((left, right) => right.length - left.length);
  const escaped = longestFirst.map((opening) => opening.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  const pattern = new RegExp(escaped.join('|'), 'g');
  return (text) => {
    const bare = text.replaceAll('\r', '');
    const found = new Set<string>();
    for (let match = pattern.exec(bare); match !== null; match = pattern.exec(bare)) {
      found.add(match[0]);
      pattern.lastIndex = match.index + 1;
    }
    return [...found];
  };
}

/** Where a place that was found without the carriage returns lies with them. */
function withReturns(text: string, place: number): number {
  let moved = place;
  for (let at = text.indexOf('\r\n'); at !== -1 && at < moved; at = text.indexOf('\r\n', at + 2)) moved += 1;
  return moved;
}
