/** Rich text as Telegram takes it. Formatting travels as entities, so no text needs escaping. */
import type { MessageEntity } from 'grammy/types';
import { withAddressesShown } from '../../rendering/addresses.ts';
import { plain, type RichText, type Span } from '../../rendering/rich-text.ts';
import { split } from '../../rendering/split.ts';
import { withoutPings } from './mentions.ts';

/** Telegram is reported to drop the formatting after a message's hundredth entity. */
const MESSAGE_LIMITS = { length: 4096, spans: 100 };

/** A longer address is written out after its words, where it can be cut like any text. */
const MAX_ADDRESS_LENGTH = 2000;

/** With a preview, Telegram would fetch any address that the agent was led to write. */
export const NO_LINK_PREVIEW = { link_preview_options: { is_disabled: true } };

/** Mentions are covered first, so that their entities count. Each part leaves room to be sent again unformatted. */
export function fit(content: RichText): RichText[] {
  const shown = withAddressesShown(content, (address) => address.length > MAX_ADDRESS_LENGTH);
  const writtenLength = (part: RichText): number => unformatted(part).text.length;
  return split(withoutPings(shown), { ...MESSAGE_LIMITS, writtenLength });
}

/** Mentions are covered here too, for text that was not fitted and for those that a cut has made. */
export function formatted(content: RichText): { text: string; entities: MessageEntity[] } {
  return { text: content.text, entities: withoutPings(content).spans.map(entityOf) };
}

/** The addresses behind its links follow the text. */
export function unformatted({ text, spans }: RichText): RichText {
  const addresses = spans.flatMap(({ style, detail = '' }) => (style === 'link' ? detail : []));
  return plain([text, ...addresses].join('\n'));
}

function entityOf({ style, start, end, detail }: Span): MessageEntity {
  const range = { offset: start, length: end - start };
  switch (style) {
    case 'link':
      return { type: 'text_link', ...range, url: detail ?? '' };
    case 'codeBlock':
      return { type: 'pre', ...range, ...(detail === undefined ? {} : { language: detail }) };
    case 'quote':
      return { type: 'blockquote', ...range };
    default:
      return { type: style, ...range };
  }
}
