/** The open conversations of one run: one for each session in the bot's ledger. */
import { currentModel, eventsOf } from '@dsh-tack/host';
import type { OwnedAgent } from '@dsh-tack/host/agents';
import type { Channel } from '../bindings/channel.ts';
import { isRevoked } from '../bindings/revocation.ts';
import type { Model } from '../contract.ts';
import { together, type Change } from '../ledger/ledger.ts';
import { isSameChat, type Chat } from '../platforms/chat.ts';
import { Conversation } from './conversation.ts';
import { addSession, forgetSession, sessionOf, type SessionEntry } from './directory.ts';
import type { Attend } from './seat.ts';
import { isChannelSession, newSessionId } from './session-ids.ts';

/** Calls for one chat must take turns, as those of its lane do. */
export class Conversations {
  readonly #channel: Channel;
  readonly #attendants: readonly Attend[];
  readonly #open = new Map<string, Promise<Conversation>>();
  readonly #stopHearing: () => void;
  readonly #leaving = new Map<string, Promise<void>>();
  readonly #joining: Promise<void>;

  constructor(channel: Channel, attendants: readonly Attend[]) {
    this.#channel = channel;
    this.#attendants = attendants;
    this.#stopHearing = channel.agents.beforeRelease((sessionId) => this.#leave(sessionId));
    this.#joining = this.#joinAll();
  }

  /** Continues the chat's session, or creates its first. */
  async open(chat: Chat, senderId: string): Promise<Conversation> {
    const { agents, scope, ledger } = this.#channel;
    const known = this.#entryOf(chat);
    if (known) return this.#join(known);

    const entry = { chat, senderIds: [senderId], scopeKey: scope.key, sessionId: newSessionId(scope.key) };
    await agents.create(entry.sessionId, scope);
    try {
      // A removal during the creation found no conversation to end.
      this.#refuseRevoked(entry);
      await ledger.update(addSession(entry));
    } catch (error) {
      await agents.release(entry.sessionId);
      throw error;
    }
    this.#retireForgotten();
    return this.#join(entry);
  }

  /** Nothing if the chat has no session, or one that cannot be opened. */
  async find(chat: Chat): Promise<Conversation | undefined> {
    const entry = this.#entryOf(chat);
    return entry && this.#join(entry).catch(() => undefined);
  }

  /** Those of earlier scopes too, whose schedules still report to the chat. */
  async busyIn(chat: Chat): Promise<Conversation[]> {
    const entries = this.#channel.ledger.current.sessions.filter((entry) => isSameChat(entry.chat, chat));
    const joined = await Promise.all(entries.map((entry) => this.#join(entry).catch(() => [])));
    return joined.flat().filter(({ isBusy }) => isBusy);
  }

  /** The model that the chat's next task would get. */
  async modelOf(chat: Chat): Promise<Model> {
    const { ctx, scope } = this.#channel;
    const session = (await this.find(chat))?.owned.agent.session;
    return this.#entryOf(chat)?.model ?? scope.model ?? currentModel(ctx, session && eventsOf(session));
  }

  /** Ends the chat's conversation for good. `alongside` is made in the same write. */
  async end(chat: Chat, alongside: Change): Promise<void> {
    const { agents, ledger } = this.#channel;
    const conversation = await this.find(chat);
    const sessionId = this.#entryOf(chat)?.sessionId;
    const cancellation = (await conversation?.cancel()) ?? together();
    await ledger.update(cancellation, forgetSession(sessionId), alongside);
    // A session that could not be opened may still have an agent, whose schedules would run on unseen.
    if (sessionId !== undefined && !conversation) void agents.release(sessionId);
    this.#retireForgotten();
  }

  async close(): Promise<void> {
    await this.#joining;
    await Promise.all([...this.#open.keys(), ...this.#leaving.keys()].map((id) => this.#leave(id)));
    this.#stopHearing();
  }

  #entryOf(chat: Chat): SessionEntry | undefined {
    return sessionOf(this.#channel.ledger.current, this.#channel.scope.key, chat);
  }

  /** Any session may have a schedule, those of earlier scopes too. A failure is reported when its chat next writes. */
  async #joinAll(): Promise<void> {
    const { ledger, signal } = this.#channel;
    for (const { sessionId } of ledger.current.sessions.toReversed()) {
      const entry = ledger.current.sessions.find((current) => current.sessionId === sessionId);
      if (entry && !signal.aborted) await this.#join(entry).catch(() => undefined);
    }
  }

  #join(entry: SessionEntry): Promise<Conversation> {
    const { sessionId } = entry;
    const opening =
      this.#open.get(sessionId) ??
      this.#agentOf(entry).then(
        (owned) => {
          const scope = { ...this.#channel.scope, workspace: owned.agent.session.header.cwd ?? '' };
          return new Conversation({ ...this.#channel, scope }, entry, owned, this.#attendants);
        },
        (error: unknown) => {
          this.#open.delete(sessionId);
          throw error;
        },
      );
    this.#open.set(sessionId, opening);
    return opening;
  }

  async #agentOf(entry: SessionEntry): Promise<OwnedAgent> {
    const { sessionId, scopeKey, model } = entry;
    const { agents, scope } = this.#channel;
    this.#refuseRevoked(entry);
    const owned = await agents.resume(sessionId);
    const { cwd } = owned.agent.session.header;
    const isInScope = scopeKey === scope.key;
    if (
      !isChannelSession(sessionId, scopeKey) ||
      cwd === undefined ||
      (isInScope && cwd !== scope.workspace)
    ) {
      throw new Error('it belongs to another workspace');
    }
    // A log that cannot be written must fail its own chat here, and not the whole run later.
    await owned.flush();
    const chosen = model ?? (isInScope ? scope.model : undefined);
    if (chosen) await owned.selectModel(chosen);
    return owned;
  }

  #refuseRevoked(entry: SessionEntry): void {
    if (isRevoked(entry, this.#channel)) throw new Error('someone in it no longer has access');
  }

  /** A tool may be slow to stop, and no chat must wait for it. */
  #retireForgotten(): void {
    const { agents, ledger } = this.#channel;
    const remembered = new Set(ledger.current.sessions.map(({ sessionId }) => sessionId));
    for (const sessionId of this.#open.keys()) if (!remembered.has(sessionId)) void agents.release(sessionId);
  }

  async #leave(sessionId: string): Promise<void> {
    const opening = this.#open.get(sessionId)?.catch(() => undefined);
    this.#open.delete(sessionId);
    if (opening) {
      const left = opening
        .then((conversation) => conversation?.close())
        .catch(this.#channel.fail)
        .finally(() => this.#leaving.delete(sessionId));
      this.#leaving.set(sessionId, left);
    }
    await this.#leaving.get(sessionId);
  }
}
