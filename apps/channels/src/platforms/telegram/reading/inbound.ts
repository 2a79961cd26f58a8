/** A Telegram message in the core's terms: the sender's own words, and what they reply to or forward. */
import type { Message, MessageOrigin } from 'grammy/types';
import type { Content, Inbound } from '../../incoming.ts';
import { chatOf } from '../places.ts';
import { commandsAnotherBot, isAddressed, withoutAddress, type Self } from './addressing.ts';
import { bodyOf } from './body.ts';
import { markdownOf } from './entities.ts';
import { combined, isEmpty, unusable, words, type Part } from '../../parts.ts';

/** `previous` is the message that came before, which may be of the same album. */
export function inboundOf(message: Message, self: Self, previous?: Inbound): Inbound | undefined {
  const { from, chat, media_group_id: group } = message;
  // With `sender_chat`, as for anonymous administrators and a channel's posts, `from` is made up.
  if (from === undefined || from.is_bot || message.sender_chat || message.is_automatic_forward)
    return undefined;
  const body = orUnreadable(() => bodyOf(message));
  if (isEmpty(body) || commandsAnotherBot(message, self)) return undefined;

  const album = group === undefined ? undefined : `${chat.id}:${group}`;
  // Only the first item of an album has the caption that says whom it is for.
  const sibling = album !== undefined && previous?.album === album ? previous : undefined;
  return {
    key: `${chat.id}:${message.message_id}`,
    chat: chatOf(message),
    senderId: String(from.id),
    sentAt: message.date * 1000,
    isAddressed: sibling?.isAddressed ?? isAddressed(message, self),
    album,
    ...orUnreadable(() => contentOf(message, body, self)),
  };
}

/** Telegram offers a batch until it is confirmed, so an error over one message would hold up all others for a day. */
function orUnreadable<Read>(read: () => Read): Read | Part {
  try {
    return read();
  } catch {
    return unusable('a message that cannot be read');
  }
}

function contentOf(message: Message, body: Part, self: Self): Content {
  const { forward_origin: origin } = message;
  const original = repliedTo(message);
  // The agent has its own files, and one that cannot come back must not decline the reply.
  const replied = message.reply_to_message?.from?.id === self.id ? words(original.text) : original;
  const forwarded = origin && body.text !== '' ? `Forwarded from ${nameOf(origin)}:\n${body.text}` : '';
  const quote = combined([replied, words(forwarded)]).text;
  return {
    ...combined([replied, body]),
    text: origin ? '' : withoutAddress(body.text, self),
    quote: quote === '' ? undefined : quote,
  };
}

/** A message in a topic replies to the topic's creation, whose body is empty like that of any service message. */
function repliedTo(message: Message): Part {
  const { reply_to_message, external_reply, reply_to_story, quote } = message;
  const original = bodyOf(
    reply_to_message ?? external_reply ?? (reply_to_story ? { story: reply_to_story } : {}),
  );
  const passage = quote ? markdownOf(quote.text, quote.entities) : chosenItemOf(message);
  return { ...original, text: passage ?? original.text };
}

/** A reply can be to one task of a checklist, or to one option of a poll. */
function chosenItemOf(message: Message): string | undefined {
  const { checklist, poll } = message.reply_to_message ?? message.external_reply ?? {};
  const task = checklist?.tasks.find(({ id }) => id === message.reply_to_checklist_task_id);
  if (task) return markdownOf(task.text, task.text_entities);
  const optionId = message.reply_to_poll_option_id;
  if (poll === undefined || optionId === undefined) return undefined;
  const option = poll.options.find(({ persistent_id: id }) => id === optionId);
  return option && `Poll: ${poll.question}\n- ${option.text}`;
}

function nameOf(origin: MessageOrigin): string {
  switch (origin.type) {
    case 'user':
      return [origin.sender_user.first_name, origin.sender_user.last_name].join(' ').trim();
    case 'hidden_user':
      return origin.sender_user_name;
    case 'chat':
      return origin.sender_chat.title ?? 'a chat';
    case 'channel':
      return origin.chat.title;
    default:
      return 'someone';
  }
}
