/** The other messages that a message brings along. */
import type { APIMessage, APIMessageSnapshotFields } from 'discord.js';

/** A message, or the copy of one that a forward holds. */
export type Said = Pick<APIMessageSnapshotFields, 'content' | 'mentions' | 'attachments' | 'embeds'> &
  Pick<APIMessage, 'flags' | 'components' | 'sticker_items' | 'poll'>;

/** What a message replies to or forwards. */
export function quotedIn({
  referenced_message: repliedTo,
  message_snapshots: copies = [],
}: APIMessage): Said[] {
  if (!repliedTo) return copies.map(({ message }) => message);
  return repliedTo.message_snapshots?.length ? quotedIn(repliedTo) : [repliedTo];
}
