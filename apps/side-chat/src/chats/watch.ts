/** The one stream of a page: what has changed in the chats that it shows, from its cursors on. */
import type { Frame, Watching } from '../contract.ts';
import type { Chats } from './chats.ts';

export async function* watchChats(
  chats: Chats,
  watched: Watching['chats'],
  signal: AbortSignal,
): AsyncGenerator<Frame> {
  let changed = Promise.withResolvers<undefined>();
  const wake = (): void => changed.resolve(undefined);
  signal.addEventListener('abort', wake);
  const disposers = watched.map(({ chatId }) => chats.get(chatId).hold());

  try {
    const readers = await Promise.all(
      watched.map(async (chat) => ({ ...chat, feed: await chats.get(chat.chatId).open() })),
    );
    disposers.push(...readers.map(({ feed }) => feed.subscribe(wake)));

    for (let isFirst = true; !signal.aborted; isFirst = false) {
      changed = Promise.withResolvers();
      for (const reader of readers) {
        const update = reader.feed.since(reader.cursor);
        if (!isFirst && update.cursor.position === reader.cursor?.position) continue;
        reader.cursor = update.cursor;
        yield { updates: [{ chatId: reader.chatId, update }], failures: [] };
      }
      await changed.promise;
    }
  } finally {
    for (const dispose of disposers) dispose();
  }
}
