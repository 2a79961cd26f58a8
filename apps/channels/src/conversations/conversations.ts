/** The open conversations of one run, one for each chat. */
import type { OwnedAgent } from '@dsh-tack/host';
import type { Channel } from '../bindings/channel.ts';
import { together, type Change } from '../ledger/ledger.ts';
import { chatKey, type Chat } from '../platforms/platform.ts';
import { Conversation } from './conversation.ts';
import { forgetSession, MAX_SESSIONS, sessionOf } from './directory.ts';
import { isChannelSession, newSessionId, scopeKeyOf } from './session-ids.ts';

/** Calls for one chat must take turns, as the receive loop's do. */
export class Conversations {
  readonly #channel: Channel;
  readonly #scopeKey: string;
  readonly #open = new Map<string, Conversation>();
  #retiring = Promise.resolve();

  constructor(channel: Channel) {
    this.#channel = channel;
    this.#scopeKey = scopeKeyOf(channel.connection.account.id, channel.scope);
  }

  /** Continues the chat's session, or creates its first. */
  async open(chat: Chat): Promise<Conversation> {
    const key = chatKey(chat);
    const conversation =
      this.#open.get(key) ??
      new Conversation(this.#channel, { chat, scopeKey: this.#scopeKey }, await this.#agentFor(chat));

    // A map keeps insertion order, so the first key is that of the chat that has been quiet longest.
    this.#open.delete(key);
    this.#open.set(key, conversation);
    const [quietest = key] = this.#open.keys();
    if (this.#open.size > MAX_SESSIONS) this.#retire(quietest, this.#open.get(quietest)?.sessionId);
    return conversation;
  }

  find(chat: Chat): Conversation | undefined {
    return this.#open.get(chatKey(chat));
  }

  /** Ends the chat's conversation for good. `alongside` is made in the same write. */
  async end(chat: Chat, ...alongside: readonly Change[]): Promise<void> {
    const { ledger } = this.#channel;
    const sessionId = sessionOf(ledger.current, this.#scopeKey, chat);
    const cancelled = this.find(chat)?.cancel() ?? together();
    await ledger.update(cancelled, forgetSession(this.#scopeKey, chat), ...alongside);
    this.#retire(chatKey(chat), sessionId);
  }

  async close(): Promise<void> {
    await Promise.all([
      this.#retiring,
      ...[...this.#open.values()].map((conversation) => conversation.close()),
    ]);
  }

  /** A tool may be slow to stop, and other chats must not wait for it. */
  #retire(key: string, sessionId: string | undefined): void {
    const { agents, fail } = this.#channel;
    const retired = Promise.resolve(this.#open.get(key)?.close())
      .then(() => (sessionId === undefined ? undefined : agents.release(sessionId)))
      .catch(fail);
    this.#open.delete(key);
    this.#retiring = this.#retiring.then(() => retired);
  }

  async #agentFor(chat: Chat): Promise<OwnedAgent> {
    const { agents, scope, ledger } = this.#channel;
    const sessionId = sessionOf(ledger.current, this.#scopeKey, chat);
    if (sessionId === undefined) return agents.create(newSessionId(this.#scopeKey), scope);

    const owned = await agents.resume(sessionId);
    if (!isChannelSession(sessionId, this.#scopeKey) || owned.agent.session.header.cwd !== scope.workspace) {
      throw new Error('it belongs to another workspace');
    }
    if (scope.model) await owned.selectModel(scope.model);
    return owned;
  }
}
