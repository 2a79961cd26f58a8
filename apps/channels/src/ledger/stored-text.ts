/** Rich text as a ledger keeps it. One string of styles costs a write a tenth of what as many objects would. */
import * as z from 'zod';
import { STYLES, type RichText, type Span } from '../rendering/rich-text.ts';

/** Each is `style,start,end;`, or has a URL-encoded detail as well. */
const SPANS = new RegExp(`^(?:(?:${STYLES.join('|')}),\\d+,\\d+(?:,(?:[^,;%]|%[0-7][\\dA-F])*)?;)*$`);

export const storedText = z.object({ text: z.string(), spans: z.string().regex(SPANS) });

type StoredText = z.output<typeof storedText>;

export function stored({ text, spans }: RichText): StoredText {
  const written = spans.map(({ style, start, end, detail }) =>
    [
      style,
      start,
      end,
      ...(detail === undefined ? [] : [detail.replace(/[,;%]/g, encodeURIComponent)]),
    ].join(),
  );
  return { text, spans: written.map((span) => `${span};`).join('') };
}

export function restored({ text, spans }: StoredText): RichText {
  return { text, spans: spans.split(';').slice(0, -1).map(spanOf) };
}

function spanOf(written: string): Span {
  const [style, start, end, detail] = written.split(',');
  return {
    style: style as Span['style'],
    start: Number(start),
    end: Number(end),
    detail: detail && decodeURIComponent(detail),
  };
}
