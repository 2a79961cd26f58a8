/** A draft in a private chat, which Telegram clears by itself. Elsewhere, a silent message that is edited. */
import type { Chat } from '../chat.ts';
import { PlatformError } from '../platform-error.ts';
import type { Previews } from '../platform.ts';
import type { BotClient } from './client.ts';
import { unlessRefusedWith } from './errors.ts';
import { formatted, NO_LINK_PREVIEW } from './formatting.ts';
import { isPrivate, placeOf } from './places.ts';
import { editText } from './sending.ts';

/**
 * Telegram allows a bot about 30 calls a second, and 20 a minute in one group with all its topics.
 * Previews keep well under both, because the pause that follows would hold up real replies too.
 */
const BOT_GAP_MS = 100;
const GROUP_GAP_MS = 5000;

export function previewsOf(client: BotClient): Previews {
  const takeTurn = pacer();
  return {
    areDrafts: isPrivate,

    async show(to, content, { draftId, messageId }, signal) {
      takeTurn(to);
      if (messageId !== undefined) {
        await editText(client, to, messageId, content, signal);
        return messageId;
      }
      const preview = { ...placeOf(to), ...formatted(content) };
      if (isPrivate(to)) {
        await client.call((api) => api.raw.sendMessageDraft({ ...preview, draft_id: draftId }), signal);
        return undefined;
      }
      const silent = { ...preview, ...NO_LINK_PREVIEW, disable_notification: true };
      return String((await client.call((api) => api.raw.sendMessage(silent), signal)).message_id);
    },

    async remove(to, messageId, signal) {
      await client.call(
        (api) =>
          api.deleteMessage(Number(to.id), Number(messageId)).catch(unlessRefusedWith('to delete not found')),
        signal,
      );
    },
  };
}

/** The result throws when a preview comes too early. */
function pacer(): (chat: Chat) => void {
  let botFreeAt = 0;
  const groupFreeAt = new Map<string, number>();
  return (chat) => {
    const now = performance.now();
    for (const [id, freeAt] of groupFreeAt) if (freeAt <= now) groupFreeAt.delete(id);
    const waitMs = Math.max(botFreeAt, groupFreeAt.get(chat.id) ?? 0) - now;
    if (waitMs > 0) throw new PlatformError('rate-limited', 'unsent', '', waitMs);
    botFreeAt = now + BOT_GAP_MS;
    if (!isPrivate(chat)) groupFreeAt.set(chat.id, now + GROUP_GAP_MS);
  };
}
