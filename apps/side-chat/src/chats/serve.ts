/** Puts the chats behind the contract. A list that cannot be opened fails each request, never the boot. */
import type { Context } from '@deepseek-ai/cordis';
import { createLog, RouteError, serveRoutes } from '@dsh-tack/host';
import type { Settings } from '@dsh-tack/settings';
import { contract } from '../contract.ts';
import type { SideChatSettings } from '../settings.ts';
import { Chats } from './chats.ts';
import { Directory } from './directory.ts';
import { watchChats } from './watch.ts';

const MAX_QUESTION_LENGTH = 100_000;

export function serveChats(ctx: Context, settings: Settings<SideChatSettings>): void {
  const directory = Directory.open(ctx);
  const opening = directory.then((opened) => new Chats(ctx, opened, settings));
  opening.catch((error: unknown) => createLog(ctx).warn('Side chats are off', error));
  ctx.effect(() => async () => {
    await Promise.allSettled([opening.then((chats) => chats.close())]);
    await Promise.allSettled([directory.then((opened) => opened.close())]);
  });

  serveRoutes(ctx, 'side-chat', contract, {
    poll: notBuilt,
    earlier: notBuilt,
    image: notBuilt,
    preview: notBuilt,
    limits: notBuilt,
    models: notBuilt,
    complete: notBuilt,
    unqueue: notBuilt,
    answer: notBuilt,
    configure: notBuilt,
    compact: notBuilt,
    catchUp: notBuilt,
    textForMain: notBuilt,
    keep: notBuilt,
    diskUse: notBuilt,
    rename: notBuilt,
    delete: notBuilt,
    list: async () => (await opening).list(),
    send: async (question) => {
      settings.getOrThrow();
      await (await opening).get(question.chatId).send({ ...question, text: askable(question.text) });
      return null;
    },
    stop: async ({ chatId }) => {
      await (await opening).get(chatId).stop();
      return null;
    },
    async *watch({ chats }, signal) {
      yield* watchChats(await opening, chats, signal);
    },
  });
}

function askable(text: string): string {
  if (text.trim() === '') throw new RouteError('empty', 'The question is empty. Type one, then send it.');
  if (text.length > MAX_QUESTION_LENGTH) {
    const message = `The question is over ${MAX_QUESTION_LENGTH} characters. Shorten it, or save it as a file and name the file.`;
    throw new RouteError('too-large', message, 413);
  }
  // Half of a character would stay in the history, and providers refuse every request that holds one.
  return text.toWellFormed();
}

function notBuilt(): never {
  throw new RouteError('not-built', 'This operation is not built yet.', 501);
}
