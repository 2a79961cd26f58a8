/** All side chats: the stored list, and the few that are in memory. */
import type { Context } from '@deepseek-ai/cordis';
import type { SessionEvent } from '@deepseek-ai/dsh-session';
import { PromptDesk } from '@dsh-tack/host/agents';
import type { Settings } from '@dsh-tack/settings';
import type { Badge, ChatSummary } from '../replies.ts';
import type { SideChatSettings } from '../settings.ts';
import { Chat } from './chat.ts';
import type { Directory } from './directory.ts';

/** The events of main that change how far behind a chat is, or what it may do. */
const FOLLOWED = new Set(['assistant/message', 'sandbox/mode', 'approval/policy']);

export class Chats {
  readonly directory: Directory;
  readonly #ctx: Context;
  readonly #desk: PromptDesk;
  readonly #settings: Settings<SideChatSettings>;
  readonly #inUse = new Map<string, Chat>();
  readonly #badgeListeners = new Set<() => void>();
  readonly #timers = new Set<NodeJS.Timeout>();
  #isClosed = false;

  constructor(ctx: Context, directory: Directory, settings: Settings<SideChatSettings>) {
    this.directory = directory;
    this.#ctx = ctx;
    this.#desk = new PromptDesk(ctx);
    this.#settings = settings;

    ctx.on('session/event', (session, event) => this.#follow(session.id, event));
    ctx.effect(() => settings.watch(() => this.#inUse.forEach((chat) => chat.restartIdleTime())));
  }

  /** The chat stays in memory for the length of the task, and for as long as something else holds it. */
  async use<Result>(chatId: string, task: (chat: Chat) => Result | Promise<Result>): Promise<Result> {
    const { chat, release } = this.hold(chatId);
    try {
      return await task(chat);
    } finally {
      release();
    }
  }

  hold(chatId: string): { chat: Chat; release: () => void } {
    const chat =
      this.#inUse.get(chatId) ??
      new Chat(chatId, {
        ctx: this.#ctx,
        desk: this.#desk,
        directory: this.directory,
        settings: () => this.#settings.get(),
        onStatus: () => this.#badgeListeners.forEach((listener) => listener()),
        onUnused: () => this.#inUse.delete(chatId),
      });
    this.#inUse.set(chatId, chat);
    return { chat, release: chat.hold() };
  }

  /** Runs the task later, unless the chats are closed first. */
  after(delayMs: number, task: () => void): void {
    if (this.#isClosed) return;
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      task();
    }, delayMs);
    this.#timers.add(timer.unref());
  }

  summaries(): ChatSummary[] {
    return Array.from(this.directory.entries(), ([chatId, { title, mainId, mainTitle, askedAt }]) => {
      const status = this.#inUse.get(chatId)?.status ?? 'idle';
      return { chatId, title, mainId, mainTitle, askedAt, status };
    });
  }

  badges(): Badge[] {
    return [...this.#inUse].flatMap(([chatId, { status, record }]) =>
      status === 'idle' || !record ? [] : { chatId, mainId: record.mainId, status },
    );
  }

  onBadges(listener: () => void): () => void {
    this.#badgeListeners.add(listener);
    return () => this.#badgeListeners.delete(listener);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#timers.forEach((timer) => clearTimeout(timer));
    await Promise.allSettled(this.#inUse.values().map((chat) => chat.close()));
  }

  #follow(mainId: string, event: SessionEvent): void {
    if (!FOLLOWED.has(event.type)) return;
    for (const chat of this.#inUse.values()) if (chat.record?.mainId === mainId) chat.followMain();
  }
}
