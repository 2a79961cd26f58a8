/** One chat and its agent: tasks go in through receipts, and each turn's end comes out as a settlement. */
import type { ContentBlock, MessageId } from '@deepseek-ai/dsh-llm';
import { cancelAgent, eventsOf, personMessage } from '@dsh-tack/host';
import type { OwnedAgent } from '@dsh-tack/host/agents';
import type { Channel } from '../bindings/channel.ts';
import { isRevoked } from '../bindings/revocation.ts';
import type { Change, Receipt } from '../ledger/ledger.ts';
import { Fates, isFinal, isUnprompted } from '../receipts/fates.ts';
import { admit, record, setAside, settle, whileOpen } from '../receipts/receipts.ts';
import { reportOf, sessionOwing } from '../receipts/reports.ts';
import { cancellationOf, settlementOf } from '../receipts/settlement.ts';
import { hasAccess, hasLostAccess } from '../receiving/access.ts';
import { remindOfCutOff } from './cut-off.ts';
import { addSender, founderOf, type SessionEntry } from './directory.ts';
import { Presence } from './presence.ts';
import type { Attend } from './seat.ts';

export class Conversation {
  readonly owned: OwnedAgent;
  readonly #channel: Channel;
  readonly #fates = new Fates();
  readonly #presence: Presence;
  readonly #listeners: readonly (() => unknown)[];
  #settling = Promise.resolve();
  #isClosing = false;

  constructor(channel: Channel, entry: SessionEntry, owned: OwnedAgent, attendants: readonly Attend[]) {
    const { agent } = owned;
    this.owned = owned;
    this.#channel = channel;
    this.#presence = new Presence(channel, founderOf(entry), agent, attendants);
    this.#listeners = [
      agent.ctx.on('session/event', (session, event) => {
        if (session !== agent.session) return;
        this.#fates.read(event);
        if (event.type === 'turn/end' || event.type === 'agent/inbox/spliced') this.#catchUp();
      }),
      agent.ctx.on('agent/status', (change) => {
        if (change.agent === agent && change.status === 'idle') this.#rest().catch(channel.fail);
      }),
      // The agent's own listeners go with it, so only the plugin's context hears this.
      channel.ctx.on('agent/disposed', (gone) => {
        if (gone.agent === agent) channel.fail(new Error('DSH reloaded its agents'));
      }),
    ];

    // A schedule may have fired while no binding was listening.
    for (const event of eventsOf(agent.session)) this.#fates.read(event);
    if (!this.isBusy) this.#fates.endTurn();
    this.#catchUp();
  }

  get sessionId(): string {
    return this.owned.agent.session.id;
  }

  get isBusy(): boolean {
    return this.owned.agent.status === 'running';
  }

  /** Resolves once both the receipt and the session's log have the task on disk. It does not wait for the turn. */
  async submit(receipt: Receipt, content: readonly ContentBlock[], signal: AbortSignal): Promise<void> {
    const { ledger } = this.#channel;
    const { agent } = this.owned;
    const { sessionId } = this;
    await ledger.update(
      record(receipt, sessionId),
      whileOpen(receipt, addSender(sessionId, receipt.senderId)),
    );

    signal.throwIfAborted();
    // Access may have ended while the task was being stored, for its sender or for another in the chat.
    if (hasLostAccess(receipt, this.#channel)) return ledger.update(settle(receipt));
    if (this.#isClosing) return ledger.update(setAside(receipt, 'held'));
    remindOfCutOff(agent, this.#fates.lastTurn);
    const message = { ...personMessage(content), id: receipt.id as MessageId };
    this.#fates.follow(message.id);
    // A turn that the web page or a schedule started is not ours to join.
    if (this.#fates.isAnswering) agent.steer(message);
    else agent.followup(message);

    await this.owned.flush();
    await ledger.update(admit(receipt));
  }

  /** Stops the turn and drops what was waiting, at the owner's word. The result ends their receipts. */
  cancel(): Promise<Change> {
    const dropped = this.#fates.take((fate) => !isFinal(fate));
    cancelAgent(this.owned.agent, 'user');
    this.#presence.show(undefined);
    const { ledger, connection } = this.#channel;
    return cancellationOf(ledger.current.receipts, dropped, connection.layOut);
  }

  /** Cuts off the chat's own tasks, and no other turn. What cannot be settled now is left to recovery. */
  async close(): Promise<void> {
    this.#isClosing = true;
    const { agent } = this.owned;
    this.#withdrawWaiting();
    if (this.#fates.isAnswering) {
      this.#presence.show(undefined);
      cancelAgent(agent, 'disposed');
      await agent.whenIdle();
    }
    for (const stopListening of this.#listeners) stopListening();
    await Promise.all([this.#settling, this.#presence.close()]);
  }

  /** Brings the chat and the ledger in line with the fates. */
  #catchUp(): void {
    const { fail } = this.#channel;
    try {
      this.#showTurn();
    } catch (error) {
      fail(error);
    }
    this.#settling = this.#settling.then(() => this.#settle()).catch(fail);
  }

  #showTurn(): void {
    if (this.#isClosing) return;
    const turn = this.#fates.openTurn;
    if (this.#fates.isAnswering) {
      const { receipts } = this.#channel.ledger.current;
      this.#presence.show(turn, receipts.find(({ id }) => id === turn?.ownerId)?.senderId);
    } else {
      this.#presence.show(turn && isUnprompted(turn) && this.#isWelcome() ? turn : undefined);
    }
  }

  async #settle(): Promise<void> {
    const { ledger, connection } = this.#channel;
    const finished = this.#fates.take(isFinal);
    const unreported = this.#fates
      .takeUnprompted()
      .filter((turn) => sessionOwing(ledger.current, this.sessionId, turn));
    if (finished.size === 0 && unreported.length === 0) return;
    await this.owned.flush();
    const changes = await Promise.all([
      settlementOf(ledger.current.receipts, finished, connection.layOut),
      ...unreported.map((turn) => reportOf(this.sessionId, turn, this.#isWelcome(), connection.layOut)),
    ]);
    await ledger.update(...changes);
  }

  /** A session whose people have lost access says nothing more while it ends. */
  #isWelcome(): boolean {
    const entry = this.#channel.ledger.current.sessions.find(({ sessionId }) => sessionId === this.sessionId);
    return (
      entry !== undefined && hasAccess(founderOf(entry), this.#channel) && !isRevoked(entry, this.#channel)
    );
  }

  async #rest(): Promise<void> {
    this.#fates.endTurn();
    this.#catchUp();

    // After a turn that failed or was stopped, the host leaves its queue for some later task to wake.
    await this.owned.agent.whenIdle();
    if (!this.isBusy) this.#withdrawWaiting();
  }

  #withdrawWaiting(): void {
    for (const id of this.#fates.waitingIds) this.owned.agent.inbox.remove(id as MessageId);
  }
}
