/**
 * The page's one connection, for every chat that it shows and for the badges.
 * A view and its cursor change together, so a new connection neither skips nor repeats anything.
 */
import { BoundedMap } from '@dsh-tack/evidence';
import { RouteError, type Api } from '@dsh-tack/host/client';
import type { Badge, Frame, Watching, WholeContract } from '../../contract.ts';
import { applyUpdate, EMPTY_VIEW, withEarlier, type Cursor, type View } from '../../transcript/view.ts';
import { Store } from '../store.ts';
import { isRefusal, Transport } from './transport.ts';

const MAX_REMEMBERED_CHATS = 32;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

interface KnownChat {
  readonly view?: View;
  readonly cursor?: Cursor;
  readonly failure?: Error | undefined;
}

interface Connection {
  readonly badges: readonly Badge[];
  /** Chats that have lost their badges while nothing watched them. */
  readonly unread: readonly string[];
  readonly trouble?: 'reconnecting' | Error | undefined;
}

/** A reason to stay connected: a chat that is shown or, with no id, news of badges. */
interface Interest {
  readonly chatId: string | undefined;
}

export class PageStream extends Store<Connection> {
  readonly #api: Api<WholeContract>;
  readonly #transport: Transport;
  readonly #chats = new BoundedMap<string, KnownChat>(MAX_REMEMBERED_CHATS);
  readonly #interests = new Set<Interest>();
  #connection: AbortController | undefined;
  #paused = false;

  constructor(api: Api<WholeContract>) {
    super({ badges: [], unread: [] });
    this.#api = api;
    this.#transport = new Transport(api);
  }

  chat(chatId: string): KnownChat | undefined {
    return this.#chats.get(chatId);
  }

  /** Keeps the badges current, and the chat if one is named, until the result is called. */
  watch(chatId?: string): () => void {
    const interest = { chatId };
    const changesRequest = (): boolean =>
      chatId === undefined ? this.#interests.size === 0 : !this.#watchedIds().has(chatId);

    if (changesRequest()) this.reconnect();
    this.#interests.add(interest);
    this.set({ unread: this.get().unread.filter((id) => id !== chatId) });
    return () => {
      this.#interests.delete(interest);
      if (changesRequest()) this.reconnect();
    };
  }

  /** A chat that this page has just made up is known to be empty, and can be shown without waiting. */
  begin(chatId: string): void {
    this.#note(chatId, { view: EMPTY_VIEW });
  }

  retry(chatId: string): void {
    this.#note(chatId, { failure: undefined });
    this.reconnect();
  }

  async loadEarlier(chatId: string): Promise<void> {
    const before = this.chat(chatId)?.view?.first ?? 0;
    if (before === 0) return;
    const page = await this.#api.call('earlier', { chatId, before });
    const view = this.chat(chatId)?.view;
    if (view) this.#note(chatId, { view: withEarlier(view, page) });
  }

  setPaused(paused: boolean): void {
    this.#paused = paused;
    this.reconnect();
  }

  /** With nothing watched, the connection lasts only while some chat has a badge. */
  reconnect(): void {
    this.#connection?.abort();
    if (this.#paused) return;
    const { signal } = (this.#connection = new AbortController());
    // A change of tabs drops one interest and adds another, which should cost one request.
    queueMicrotask(() => void this.#follow(signal, FIRST_RETRY_MS));
  }

  get #needed(): boolean {
    return this.#interests.size > 0 || this.get().badges.length > 0;
  }

  async #follow(signal: AbortSignal, retryMs: number): Promise<void> {
    let delayMs = retryMs;
    try {
      signal.throwIfAborted();
      // A stream would make the host load the chats' code, even for a user who has none.
      if (!this.#needed && !(await this.#api.call('hasBadges', {}, signal))) return;
      for await (const frame of this.#transport.frames(() => this.#watching(), signal)) {
        // Frames that were already read must not be applied beside those of the next connection.
        if (signal.aborted) return;
        this.#receive(frame);
        delayMs = FIRST_RETRY_MS;
        if (!this.#needed) this.#connection?.abort();
      }
    } catch (error) {
      if (isRefusal(error) && !signal.aborted) {
        this.set({ trouble: error });
        return;
      }
    }
    if (signal.aborted || !this.#needed) return;
    this.set({ trouble: 'reconnecting' });
    setTimeout(() => void this.#follow(signal, Math.min(2 * delayMs, LONGEST_RETRY_MS)), delayMs);
  }

  #watchedIds(): Set<string> {
    return new Set([...this.#interests].flatMap(({ chatId }) => chatId ?? []));
  }

  #watching(): Watching {
    const healthy = [...this.#watchedIds()].filter((chatId) => !this.chat(chatId)?.failure);
    return { chats: healthy.map((chatId) => ({ chatId, cursor: this.chat(chatId)?.cursor })) };
  }

  #receive({ updates, failures, badges }: Frame): void {
    for (const { chatId, update } of updates) {
      const view = applyUpdate(this.chat(chatId)?.view ?? EMPTY_VIEW, update);
      this.#note(chatId, { view, cursor: update.cursor });
    }
    for (const { chatId, code, message } of failures) {
      this.#note(chatId, { failure: new RouteError(code, message) });
    }
    if (badges) this.#receiveBadges(badges.chats);
    this.set({ trouble: undefined });
  }

  #receiveBadges(badges: readonly Badge[]): void {
    const accountedFor = new Set([...this.#watchedIds(), ...badges.map(({ chatId }) => chatId)]);
    const earlier = [...this.get().unread, ...this.get().badges.map(({ chatId }) => chatId)];
    const unread = earlier.filter((chatId) => !accountedFor.has(chatId)).slice(-MAX_REMEMBERED_CHATS);
    this.set({ badges, unread });
  }

  #note(chatId: string, news: KnownChat): void {
    this.#chats.set(chatId, { ...this.chat(chatId), ...news });
    this.set({});
  }
}
