/** Cuts rich text into messages: between blocks if it can, else lines, words or graphemes. Styles carry across. */
import { clip } from '@dsh-tack/text';
import { sliced, type RichText, type Span } from './rich-text.ts';

export interface Limits {
  /** In UTF-16 units. */
  readonly length: number;
  readonly spans: number;
  /** For a platform that counts the marks too: how long a part is once written out. Any two units must fit. */
  readonly writtenLength?: (part: RichText) => number;
}

const SEPARATORS = ['\n\n', '\n', ' '];

/** Joined, the parts equal the text, less any part of white space alone, which no platform takes. */
export function split(whole: RichText, limits: Limits): RichText[] {
  const parts: RichText[] = [];
  // Each part looks only at the spans near it, or a long text would take quadratic time.
  let near: Span[] = [];
  let unseen = 0;
  for (let from = 0; from < whole.text.length;) {
    // Two units more, so that the character at the limit is seen whole.
    const to = from + limits.length + 2;
    const first = unseen;
    while ((whole.spans[unseen]?.start ?? Infinity) < to) unseen += 1;
    near = [...near.filter(({ end }) => end > from), ...whole.spans.slice(first, unseen)];
    const ahead = sliced({ text: whole.text, spans: near }, from, to);
    const room = Math.min(limits.length, Math.max(2, ahead.spans[limits.spans]?.start ?? Infinity));
    const part = firstPart(ahead, room, limits);
    parts.push(part);
    from += part.text.length;
  }
  return parts.filter(({ text }) => text.trim() !== '');
}

function firstPart(ahead: RichText, room: number, limits: Limits): RichText {
  const length = ahead.text.length <= room ? ahead.text.length : cutWithin(ahead.text, room);
  const part = sliced(ahead, 0, length);
  const written = limits.writtenLength?.(part) ?? length;
  if (written <= limits.length || length <= 2) return part;
  return firstPart(ahead, Math.max(2, Math.floor((length * limits.length) / written)), limits);
}

export function cutWithin(text: string, room: number): number {
  for (const separator of SEPARATORS) {
    const end = text.lastIndexOf(separator, room - separator.length) + separator.length;
    // A cut in the first half would waste a message.
    if (end > Math.max(room / 2, separator.length)) return end;
  }
  const grapheme = clip(text, room).length;
  if (grapheme > 0) return grapheme;
  return text.slice(0, room).isWellFormed() ? room : room - 1;
}
