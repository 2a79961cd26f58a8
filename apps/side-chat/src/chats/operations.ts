/** Puts the chats behind the contract. A list that cannot be opened fails each request that needs it. */
import type { Context } from '@deepseek-ai/cordis';
import type { SessionId } from '@deepseek-ai/dsh-session';
import { OnDemand, RouteError, routesOf, type Routes } from '@dsh-tack/host';
import type { Settings } from '@dsh-tack/settings';
import { limitsOf } from '../composer/attachments.ts';
import { complete } from '../composer/completions.ts';
import { readImage } from '../composer/images.ts';
import { checkQuestion } from '../composer/question.ts';
import { contract, type Question } from '../contract.ts';
import { catchUp } from '../fork/catch-up.ts';
import { previewOf } from '../fork/preview.ts';
import { textForMain } from '../handover/for-main.ts';
import { keepAsSession } from '../handover/keep.ts';
import { bytesOf } from '../list/disk.ts';
import { findChats } from '../list/search.ts';
import { listModels } from '../models/catalog.ts';
import type { SideChatSettings } from '../settings.ts';
import type { Chat } from './chat.ts';
import { Chats } from './chats.ts';
import { configure } from './configure.ts';
import { titleOf, type Directory } from './directory.ts';
import { pollChats, watchChats } from './watch.ts';

interface Operations {
  readonly routes: Routes;
  send(question: Question): Promise<null>;
  hasBadges(): Promise<boolean>;
  close(): Promise<void>;
}

export function openOperations(
  ctx: Context,
  directory: Promise<Directory>,
  settings: Settings<SideChatSettings>,
): Operations {
  const chats = new OnDemand(async () => new Chats(ctx, await directory, settings));

  const use = async <Result>(chatId: string, task: (chat: Chat) => Promise<Result>): Promise<Result> =>
    (await chats.get()).use(chatId, task);
  const run = (chatId: string, task: (chat: Chat) => Promise<void>): Promise<null> =>
    use(chatId, task).then(() => null);
  const send = (question: Question): Promise<null> => {
    settings.getOrThrow();
    const checked = checkQuestion(ctx, question);
    return run(question.chatId, (chat) => chat.send(checked));
  };

  const routes = routesOf(contract, {
    async *watch(watching, signal) {
      yield* watchChats(await chats.get(), watching, signal);
    },
    poll: async (watching, signal) => pollChats(await chats.get(), watching, signal),
    earlier: ({ chatId, before }) => use(chatId, async (chat) => (await chat.open()).feed.pageBefore(before)),
    image: ({ chatId, imageId }) => use(chatId, (chat) => readImage(ctx, chat, imageId)),

    preview: ({ mainId }) => previewOf(ctx, mainId, settings.get()),
    limits: () => limitsOf(ctx),
    models: () => listModels(ctx),
    complete: ({ chatId, mainId, trigger, query }, signal) =>
      use(chatId, async (chat) => {
        const id = chat.record
          ? await chat.withAgent(({ record }) => record.sessionId).catch(() => mainId)
          : mainId;
        return complete(trigger, { ctx, agent: ctx.agents.get(id as SessionId), query, signal });
      }),

    send,
    unqueue: ({ chatId, questionId }) =>
      use(chatId, async (chat) => ({
        removed: await chat.withAgent(({ agent }) => agent.unqueue(questionId)),
      })),
    stop: ({ chatId }) => use(chatId, async (chat) => ({ withdrawn: await chat.stop() })),
    answer: ({ chatId, promptId, reply }) =>
      use(chatId, async (chat) => ({ accepted: (await chat.agent?.cards.answer(promptId, reply)) ?? false })),
    configure: ({ chatId, ...wanted }) =>
      run(chatId, (chat) => chat.withAgent((awake) => configure(ctx, awake, wanted))),
    compact: ({ chatId }) =>
      run(chatId, async (chat) => {
        // It is awaited outside the chat's turn, which Stop needs.
        const { done } = await chat.whenIdle(({ agent }) => ({ done: agent.compact() }));
        await done;
      }),
    catchUp: ({ chatId }) => run(chatId, (chat) => chat.whenIdle((awake) => catchUp(ctx, awake))),

    textForMain: ({ chatId, index }) =>
      use(chatId, async (chat) => ({ text: textForMain((await chat.open()).feed.rows, index) })),
    keep: ({ chatId }) =>
      use(chatId, async (chat) => ({ sessionId: await chat.whenIdle((awake) => keepAsSession(ctx, awake)) })),

    list: async (filter) => findChats((await chats.get()).summaries(), filter),
    diskUse: async () => {
      const sizes = (await directory)
        .entries()
        .map(async ([id, record]) => [id, await bytesOf(ctx, record)] as const);
      return Object.fromEntries(await Promise.all(sizes));
    },
    rename: ({ chatId, title: typed }) => {
      const title = titleOf(typed);
      if (title === '') throw new RouteError('empty', 'The title is empty. Type one, then save it.');
      return run(chatId, (chat) => chat.rename(title));
    },
    delete: ({ chatId }) => run(chatId, (chat) => chat.delete()),
  });
  const hasBadges = async (): Promise<boolean> => (await chats.get()).badges().length > 0;
  return { routes, send, hasBadges, close: () => chats.close() };
}
