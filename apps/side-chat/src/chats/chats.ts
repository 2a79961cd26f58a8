/** All side chats: the stored list, and the few that are in memory. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-session-title';
import { answerLineage, createLog } from '@dsh-tack/host';
import type { Settings } from '@dsh-tack/settings';
import type { ChatSummary } from '../contract.ts';
import type { SideChatSettings } from '../settings.ts';
import { Chat } from './chat.ts';
import type { Directory } from './directory.ts';

const MINUTE_MS = 60_000;

export class Chats {
  readonly #ctx: Context;
  readonly #directory: Directory;
  readonly #settings: Settings<SideChatSettings>;
  readonly #inUse = new Map<string, Chat>();

  constructor(ctx: Context, directory: Directory, settings: Settings<SideChatSettings>) {
    this.#ctx = ctx;
    this.#directory = directory;
    this.#settings = settings;

    answerLineage(ctx, (sessionId) => {
      const [, record] = directory.entries().find(([, chat]) => chat.sessionId === sessionId) ?? [];
      return record && { parentId: record.mainId, typedByPerson: true };
    });
    ctx.on('session/event', (session, event) => {
      if (event.type === 'session/title') this.#followTitle(session.id, event.data.title);
    });
    ctx.effect(() => settings.watch(() => this.#inUse.forEach((chat) => chat.restartIdleTime())));
  }

  /** Use or hold the chat at once. It leaves memory again when nothing holds it. */
  get(chatId: string): Chat {
    const chat =
      this.#inUse.get(chatId) ??
      new Chat(chatId, {
        ctx: this.#ctx,
        directory: this.#directory,
        idleMs: () => this.#settings.get().idleMinutes * MINUTE_MS,
        onUnused: () => this.#inUse.delete(chatId),
      });
    this.#inUse.set(chatId, chat);
    return chat;
  }

  list(): ChatSummary[] {
    return this.#directory
      .entries()
      .map(([chatId, { title, mainId, mainTitle, askedAt }]) => {
        const status = this.#inUse.get(chatId)?.running ? ('running' as const) : ('idle' as const);
        return { chatId, title, mainId, mainTitle, askedAt, status };
      })
      .toArray()
      .sort((left, right) => right.askedAt - left.askedAt);
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#inUse.values().map((chat) => chat.close()));
  }

  /** The list keeps main's title, so that showing it never reads a log. */
  #followTitle(mainId: string, mainTitle: string): void {
    for (const [chatId] of this.#directory.entries().filter(([, record]) => record.mainId === mainId)) {
      this.#directory
        .update(chatId, { mainTitle })
        .catch((error: unknown) => createLog(this.#ctx).warn("Could not note a session's new title", error));
    }
  }
}
