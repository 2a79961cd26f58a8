/** One chat and its agent: tasks go in through receipts, and each turn's end comes out as a settlement. */
import type { MessageId } from '@deepseek-ai/dsh-llm';
import { cancelAgent, personMessage, type OwnedAgent } from '@dsh-tack/host';
import type { Channel } from '../bindings/channel.ts';
import { excerptOf } from '../delivery/notices.ts';
import { queueNotice } from '../delivery/outbox.ts';
import { together, type Change, type Receipt } from '../ledger/ledger.ts';
import type { Chat } from '../platforms/platform.ts';
import { Fates, isFinal } from '../receipts/fates.ts';
import { admit, record, settle } from '../receipts/receipts.ts';
import { settlementOf } from '../receipts/settlement.ts';
import { remindOfCutOff } from './cut-off.ts';
import { rememberSession } from './directory.ts';
import { Typing } from './typing.ts';
import { onWebPrompt } from './web-prompts.ts';

interface Address {
  readonly chat: Chat;
  readonly scopeKey: string;
}

export class Conversation {
  readonly #channel: Channel;
  readonly #address: Address;
  readonly #owned: OwnedAgent;
  readonly #fates: Fates;
  readonly #listeners: readonly (() => unknown)[];
  readonly #typing: Typing;
  #openPrompts = 0;
  #settling = Promise.resolve();

  constructor(channel: Channel, address: Address, owned: OwnedAgent) {
    this.#channel = channel;
    this.#address = address;
    this.#owned = owned;
    this.#typing = new Typing(channel, address.chat);

    const { agent } = owned;
    this.#fates = new Fates(agent.inbox);
    this.#listeners = [
      agent.ctx.on('session/event', (session, event) => {
        if (session !== agent.session) return;
        this.#fates.read(event);
        if (event.type === 'turn/end' || event.type === 'agent/inbox/spliced') this.#catchUp();
      }),
      agent.ctx.on('agent/status', (change) => {
        if (change.agent === agent && change.status === 'idle') this.#rest().catch(channel.fail);
      }),
      ...onWebPrompt(agent, (notice) => this.#prompted(notice)),
    ];
  }

  get sessionId(): string {
    return this.#owned.agent.session.id;
  }

  get isBusy(): boolean {
    return this.#owned.agent.status === 'running';
  }

  /** Resolves once both the receipt and the session's log have the task on disk. It does not wait for the turn. */
  async submit(key: string, text: string): Promise<void> {
    const { ledger, signal } = this.#channel;
    const { agent } = this.#owned;
    const message = personMessage(text);
    const session = { chat: this.#address.chat, sessionId: this.sessionId };
    const excerpt = excerptOf(text);
    const receipt: Receipt = { id: message.id, key, ...session, state: 'recorded', excerpt, at: Date.now() };
    await ledger.update(record(receipt), rememberSession({ ...this.#address, ...session }));

    signal.throwIfAborted();
    remindOfCutOff(agent);
    this.#fates.follow(message.id);
    // A turn that was started in the web page is not ours to join.
    if (this.#fates.isAnswering) agent.steer(message);
    else agent.followup(message);

    await this.#owned.flush();
    await ledger.update(admit(receipt));
  }

  /** Stops the turn and drops what was waiting, at the owner's word. The result ends their receipts. */
  cancel(): Change {
    const dropped = this.#fates.take((fate) => !isFinal(fate));
    cancelAgent(this.#owned.agent, 'user');
    this.#showTyping();
    const receipts = this.#channel.ledger.current.receipts.filter(({ id }) => dropped.has(id));
    return together(...receipts.map((receipt) => settle(receipt)));
  }

  /** Cuts off the chat's work, but no turn of the web page. What cannot be settled now is left to recovery. */
  async close(): Promise<void> {
    const { agent } = this.#owned;
    this.#withdrawWaiting();
    if (this.#fates.isAnswering) {
      cancelAgent(agent, 'disposed');
      await agent.whenIdle();
    }
    await this.#settling;
    this.#typing.show(false);
    for (const stopListening of this.#listeners) stopListening();
  }

  /** Brings typing and the ledger in line with the fates. */
  #catchUp(): void {
    this.#showTyping();
    this.#settling = this.#settling.then(() => this.#settle()).catch(this.#channel.fail);
  }

  async #settle(): Promise<void> {
    const { ledger, connection } = this.#channel;
    const finished = this.#fates.take(isFinal);
    if (finished.size === 0) return;
    await this.#owned.flush();
    await ledger.update(settlementOf(ledger.current.receipts, finished, connection.layOut));
  }

  async #rest(): Promise<void> {
    this.#fates.endTurn();
    this.#catchUp();

    // After a turn that failed or was stopped, the host leaves its queue for some later task to wake.
    await this.#owned.agent.whenIdle();
    if (!this.isBusy) this.#withdrawWaiting();
  }

  #withdrawWaiting(): void {
    for (const id of this.#fates.waitingIds) this.#owned.agent.inbox.remove(id as MessageId);
  }

  #prompted(notice: string): () => void {
    const { ledger, fail } = this.#channel;
    if (this.#fates.isAnswering) ledger.update(queueNotice(this.#address.chat, notice)).catch(fail);
    this.#openPrompts += 1;
    this.#showTyping();
    return () => {
      this.#openPrompts -= 1;
      this.#showTyping();
    };
  }

  #showTyping(): void {
    this.#typing.show(this.#fates.isAnswering && this.#openPrompts === 0);
  }
}
