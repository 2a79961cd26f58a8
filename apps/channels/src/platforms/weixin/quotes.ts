/** What a message quotes. Newer phones give only the quoted message's id, so recent messages are kept in memory. */
import { createHash } from 'node:crypto';
import * as z from 'zod';
import { BoundedMap } from '@dsh-tack/evidence';
import type { Content } from '../incoming.ts';
import { unusable, words } from '../parts.ts';
import { contentOf, item, optionalId } from './items.ts';

const MAX_REMEMBERED = 1000;
/** Several times the longest message. Strangers' are remembered too, so they must not fill the memory. */
const MAX_REMEMBERED_LENGTH = 16_000;

/** A passage, by its first and last characters and which occurrence of each is meant. */
const selection = z.object({
  start: z.string().min(1),
  end: z.string().min(1),
  startindex: z.number().default(0),
  endindex: z.number().default(0),
  quotemd5: z.string(),
});

export const reference = z.object({
  message_item: item.optional(),
  /** A summary, which the phone makes. */
  title: z.string().default(''),
  svr_id: optionalId,
  partial_text: selection.optional().catch(undefined),
});

export class Quotes {
  readonly #recent = new BoundedMap<string, Content>(MAX_REMEMBERED);

  remember(userId: string, messageId: string, content: Content): void {
    if (JSON.stringify(content).length > MAX_REMEMBERED_LENGTH) return;
    this.#recent.set(`${userId}/${messageId}`, content);
  }

  /** Gives the quoted words as `quote`, with the quoted files. */
  resolve(userId: string, ref: z.output<typeof reference>): Content {
    const id = ref.svr_id ?? ref.message_item?.msg_id;
    const inline = ref.message_item && contentOf(ref.message_item);
    const found = [inline, id === undefined ? undefined : this.#recent.get(`${userId}/${id}`)].find(
      (content) => content !== undefined && (content.text !== '' || content.attachments.length > 0),
    );
    if (found) return { ...found, text: '', quote: passageOf(found.text, ref.partial_text) };
    if (ref.title.trim() !== '') return { text: '', quote: ref.title, attachments: [] };
    if (id === undefined && inline === undefined) return words('');
    return unusable('a quote whose content Weixin did not pass on');
  }
}

/** Phones count the end's occurrences from the start of the text or of the passage. The digest tells which. */
function passageOf(text: string, selected: z.output<typeof selection> | undefined): string {
  if (selected === undefined) return text;
  const { start, end, startindex, endindex, quotemd5 } = selected;
  const from = offsetOf(text, start, startindex);
  const afterStart = from + start.length;
  const ends = [offsetOf(text, end, endindex), afterStart + offsetOf(text.slice(afterStart), end, endindex)];
  const passages = ends.map((at) => text.slice(from, at + end.length));
  const isMeant = (passage: string): boolean =>
    createHash('md5').update(passage).digest('hex') === quotemd5.toLowerCase();
  return passages.find(isMeant) ?? text;
}

function offsetOf(text: string, part: string, occurrence: number): number {
  return text.split(part, occurrence + 1).join(part).length;
}
