/** Cuts rich text into messages: between blocks if it can, else lines, words or graphemes. Styles carry across. */
import { sliced, type RichText } from './rich-text.ts';

export interface Limits {
  /** In UTF-16 units. */
  readonly length: number;
  readonly spans: number;
}

const SEPARATORS = ['\n\n', '\n', ' '];

/** Joined, the parts equal the text, less any part of white space alone, which no platform takes. */
export function split(whole: RichText, limits: Limits): RichText[] {
  const parts: RichText[] = [];
  for (let from = 0; from < whole.text.length;) {
    // Two units more, so that the character at the limit is seen whole.
    const ahead = sliced(whole, from, from + limits.length + 2);
    const room = Math.min(limits.length, Math.max(2, ahead.spans[limits.spans]?.start ?? Infinity));
    const length = ahead.text.length <= room ? ahead.text.length : cutWithin(ahead.text, room);
    parts.push(sliced(ahead, 0, length));
    from += length;
  }
  return parts.filter(({ text }) => text.trim() !== '');
}

export function cutWithin(text: string, room: number): number {
  for (const separator of SEPARATORS) {
    const end = text.lastIndexOf(separator, room - separator.length) + separator.length;
    // A cut in the first half would waste a message.
    if (end > Math.max(room / 2, separator.length)) return end;
  }
  const grapheme = new Intl.Segmenter().segment(text).containing(room)?.index ?? 0;
  if (grapheme > 0) return grapheme;
  return text.slice(0, room).isWellFormed() ? room : room - 1;
}
