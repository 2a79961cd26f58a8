/** A message from iLink, in the core's terms. */
import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { Content, Inbound } from '../incoming.ts';
import { combined, linesOf, unusable } from '../parts.ts';
import { contentOf, item, optionalId } from './items.ts';
import { reference, type Quotes } from './quotes.ts';

const FROM_BOT = 2;

/** Lenient, so that a message whose sender is known gets an answer whatever else is odd about it. */
const message = z.object({
  from_user_id: z.string().min(1),
  message_id: optionalId.catch(undefined),
  message_type: z.number().catch(0),
  create_time_ms: z.coerce
    .number()
    .positive()
    .catch(() => Date.now()),
  group_id: z.string().catch(''),
  context_token: z.string().catch(''),
  item_list: z.array(item.extend({ ref_msg: reference.optional() }).optional().catch(undefined)).min(1),
});

export function inboundOf(raw: unknown, quotes: Quotes): Inbound | undefined {
  const { data } = message.safeParse(raw);
  if (data === undefined || data.message_type === FROM_BOT) return undefined;

  const { from_user_id: senderId, group_id: groupId, item_list: items } = data;
  const own = combined(
    items.map((given) => (given ? contentOf(given) : unusable('an unreadable part'))),
    '\n',
  );
  const quoted = items.flatMap((given): Content[] =>
    given?.ref_msg ? [quotes.resolve(senderId, given.ref_msg)] : [],
  );
  const ids = [data.message_id, ...items.map((given) => given?.msg_id)].filter((id) => id !== undefined);
  for (const id of ids) quotes.remember(senderId, id, own);

  return {
    ...combined([own, ...quoted]),
    quote: linesOf(...quoted.map(({ quote }) => quote)) || undefined,
    key: ids[0] ?? createHash('sha256').update(JSON.stringify(raw)).digest('hex'),
    chat: { id: groupId || senderId },
    senderId,
    sentAt: data.create_time_ms,
    // Tencent's client knows no way to answer in a group.
    isAddressed: groupId === '',
    replyKey: data.context_token || undefined,
  };
}
