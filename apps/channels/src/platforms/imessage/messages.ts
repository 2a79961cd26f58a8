/** A received iMessage in the core's terms. */
import type { Message } from '@photon-ai/advanced-imessage/grpc';
import type { Inbound } from '../incoming.ts';
import { isEmpty } from '../parts.ts';
import { addressOf, senderIdOf } from './addresses.ts';
import { contentOf, isNoise } from './content.ts';
import type { Received } from './feed.ts';

/** `number` is that of a dedicated line. */
export function inboundOf(
  { message, chatGuid, actor }: Received,
  number: string | undefined,
): Inbound | undefined {
  const sender = message.sender ?? actor;
  if (!sender || isNoise(message)) return undefined;

  const { text = '', mentions } = message.content;
  const ours = [number, addressOf(message.destinationCallerId ?? '')].filter(Boolean);
  const mention = mentions.find(({ address }) => ours.includes(addressOf(address)));
  // A mention that opens the message only calls the bot, and would hide a command behind it.
  const isOpening = mention !== undefined && /^[\s@]*$/.test(text.slice(0, mention.start));
  const rest = isOpening ? text.slice(mention.start + mention.length).replace(/^[,:，：]/, '') : '';
  const content = contentOf(message, rest.trim() === '' ? text : rest);
  if (isEmpty(content)) return undefined;

  return {
    ...content,
    key: message.guid,
    chat: { id: chatGuid },
    senderId: senderIdOf(sender),
    sentAt: message.dateCreated.getTime(),
    isAddressed: chatGuid.includes(';-;') || mention !== undefined,
  };
}

/** A question about someone's photo or file needs that file. */
export function asReplyTo(original: Message, inbound: Inbound): Inbound {
  const { text, attachments, unusable } = contentOf(original);
  return {
    ...inbound,
    quote: text || undefined,
    attachments: original.isFromMe ? inbound.attachments : [...attachments, ...inbound.attachments],
    unusable: inbound.unusable ?? (original.isFromMe ? undefined : unusable),
    isAddressed: inbound.isAddressed || original.isFromMe,
  };
}
