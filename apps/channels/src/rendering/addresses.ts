/** Links that a platform cannot carry, as their words followed by their address. */
import { joined, plain, sliced, type RichText } from './rich-text.ts';

export function withAddressesShown(content: RichText, isShown: (address: string) => boolean): RichText {
  const pieces: RichText[] = [];
  const shown = content.spans.filter(({ style, detail = '' }) => style === 'link' && isShown(detail));
  const gone = new Set(shown);
  const rest = { text: content.text, spans: content.spans.filter((span) => !gone.has(span)) };
  let from = 0;
  for (const { end, detail = '' } of shown) {
    pieces.push(sliced(rest, from, end), plain(` (${detail})`));
    from = end;
  }
  return joined([...pieces, sliced(rest, from, content.text.length)]);
}
