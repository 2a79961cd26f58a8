/** The live conversations of one run, one for each chat. */
import type { Channel } from '../bindings/channel.ts';
import { together, type Change, type Ledger } from '../ledger/ledger.ts';
import { chatKey, type Chat } from '../platforms/platform.ts';
import { createChannelAgent, resumeChannelAgent } from './agents.ts';
import { Conversation } from './conversation.ts';
import { forgetSession, MAX_SESSIONS, sessionOf } from './directory.ts';
import { scopeKeyOf } from './session-ids.ts';

export class Conversations {
  readonly #channel: Channel;
  readonly #scopeKey: string;
  readonly #live = new Map<string, Promise<Conversation>>();
  #background = Promise.resolve();

  constructor(channel: Channel) {
    this.#channel = channel;
    this.#scopeKey = scopeKeyOf(channel.connection.account.id, channel.scope);
  }

  /** Resumes the chat's session, or creates its first. After a failure, the next call tries again. */
  open(chat: Chat): Promise<Conversation> {
    const key = chatKey(chat);
    const opening =
      this.#live.get(key) ??
      this.#start(chat).catch((error: unknown) => {
        this.#live.delete(key);
        throw error;
      });
    // A map keeps insertion order, so the first key is that of the chat that has been quiet longest.
    this.#live.delete(key);
    this.#live.set(key, opening);
    const [quietest = key] = this.#live.keys();
    if (this.#live.size > MAX_SESSIONS) this.#release(quietest);
    return opening;
  }

  async find(chat: Chat): Promise<Conversation | undefined> {
    return this.#live.get(chatKey(chat))?.catch(() => undefined);
  }

  /** Does nothing for a session of another scope. A failure is reported when its chat next writes. */
  async resume(sessionId: string): Promise<void> {
    const entry = this.#sessions().find((candidate) => candidate.sessionId === sessionId);
    if (entry && !this.#channel.signal.aborted) await this.open(entry.chat).catch(() => undefined);
  }

  /** The web page keeps any session that it resumes first, so ours are resumed before they are needed. */
  resumeAll(): void {
    for (const { sessionId } of this.#sessions().toReversed()) {
      this.#background = this.#background.then(() => this.resume(sessionId));
    }
  }

  /** Ends the chat's conversation for good. `alongside` is made in the same write. */
  async end(chat: Chat, ...alongside: readonly Change[]): Promise<void> {
    const cancelled = (await this.find(chat))?.cancel() ?? together();
    await this.#channel.ledger.update(cancelled, forgetSession(this.#scopeKey, chat), ...alongside);
    this.#release(chatKey(chat));
  }

  async close(): Promise<void> {
    for (const key of this.#live.keys()) this.#release(key);
    await this.#background;
  }

  /** A tool may be slow to stop, and other chats must not wait for it. */
  #release(key: string): void {
    const closed = this.#live.get(key)?.then((conversation) => conversation.close());
    this.#live.delete(key);
    this.#background = Promise.allSettled([this.#background, closed]).then(() => undefined);
  }

  #sessions(): Ledger['sessions'] {
    return this.#channel.ledger.current.sessions.filter(({ scopeKey }) => scopeKey === this.#scopeKey);
  }

  async #start(chat: Chat): Promise<Conversation> {
    const { ctx, scope, ledger } = this.#channel;
    const sessionId = sessionOf(ledger.current, this.#scopeKey, chat);
    const owned = await (sessionId === undefined
      ? createChannelAgent(ctx, scope, this.#scopeKey)
      : resumeChannelAgent(ctx, scope, this.#scopeKey, sessionId));
    return new Conversation(this.#channel, { chat, scopeKey: this.#scopeKey }, owned);
  }
}
