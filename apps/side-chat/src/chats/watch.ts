/** The one stream of a page: what has changed in the chats that it shows, from its cursors on, and all badges. */
import { hash } from 'node:crypto';
import { safeMessage } from '@dsh-tack/credentials';
import { RouteError } from '@dsh-tack/host';
import type { Frame, Watching } from '../contract.ts';
import type { Feed } from '../transcript/feed.ts';
import type { Cursor } from '../transcript/view.ts';
import type { Chats } from './chats.ts';

const POLL_MS = 20_000;
/** A chat that left memory between two polls would have a new feed, and each poll would get a snapshot. */
const BETWEEN_POLLS_MS = 10_000;

const NO_NEWS: Frame = { updates: [], failures: [] };

interface Reader {
  readonly chatId: string;
  readonly feed: Feed;
  cursor: Cursor | undefined;
}

export async function* watchChats(
  chats: Chats,
  watching: Watching,
  signal: AbortSignal,
): AsyncGenerator<Frame> {
  let changed = Promise.withResolvers<undefined>();
  const wake = (): void => changed.resolve(undefined);
  signal.addEventListener('abort', wake);
  const disposers = [chats.onBadges(wake), ...watching.chats.map(({ chatId }) => chats.hold(chatId).release)];

  try {
    const { readers, failures } = await openAll(chats, watching);
    disposers.push(...readers.map(({ feed }) => feed.subscribe(wake)));

    let { badgesSeen } = watching;
    for (let isFirst = true; !signal.aborted; isFirst = false) {
      changed = Promise.withResolvers();
      const badges = chats.badges();
      const stamp = hash('sha256', JSON.stringify(badges), 'base64url');
      const frame: Frame = {
        updates: readers.flatMap(read),
        failures: isFirst ? failures : [],
        ...(stamp !== badgesSeen && { badges: { stamp, chats: badges } }),
      };
      badgesSeen = stamp;
      if (isFirst || hasNews(frame)) yield frame;
      await changed.promise;
    }
  } finally {
    for (const dispose of disposers) dispose();
  }
}

export async function pollChats(chats: Chats, watching: Watching, signal: AbortSignal): Promise<Frame> {
  const holds = watching.chats.map(({ chatId }) => chats.hold(chatId));
  const waited = new AbortController();
  const timer = setTimeout(() => waited.abort(), POLL_MS);
  try {
    for await (const frame of watchChats(chats, watching, AbortSignal.any([signal, waited.signal]))) {
      if (hasNews(frame)) return frame;
    }
    return NO_NEWS;
  } finally {
    clearTimeout(timer);
    chats.after(BETWEEN_POLLS_MS, () => holds.forEach(({ release }) => release()));
  }
}

async function openAll(
  chats: Chats,
  watching: Watching,
): Promise<{ readers: Reader[] } & Pick<Frame, 'failures'>> {
  const opened = await Promise.all(
    watching.chats.map(async ({ chatId, cursor }) => {
      try {
        return { chatId, cursor, feed: (await chats.use(chatId, (chat) => chat.open())).feed };
      } catch (error) {
        return {
          chatId,
          code: error instanceof RouteError ? error.code : 'failed',
          message: safeMessage(error),
        };
      }
    }),
  );
  return {
    readers: opened.filter((one) => one.feed !== undefined),
    failures: opened.filter((one) => one.feed === undefined),
  };
}

function read(reader: Reader): Frame['updates'] {
  const update = reader.feed.since(reader.cursor);
  if (update === undefined) return [];
  reader.cursor = update.cursor;
  return [{ chatId: reader.chatId, update }];
}

function hasNews({ updates, failures, badges }: Frame): boolean {
  return updates.length + failures.length > 0 || badges !== undefined;
}
