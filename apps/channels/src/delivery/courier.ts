/** Sends whatever is in the outbox: in order within a chat, and each chat apart from the others. */
import type { Channel } from '../bindings/channel.ts';
import { backOff, type Pace } from '../bindings/pace.ts';
import type { Change, Part } from '../ledger/ledger.ts';
import { restored } from '../ledger/stored-text.ts';
import { discard } from '../ledger/unresolved.ts';
import { chatKey, isSameChat, type Chat } from '../platforms/chat.ts';
import type { SendResult } from '../platforms/outgoing.ts';
import { hasLostAccess } from '../receiving/access.ts';
import { finishSending, giveUp, isSafeToSend, startSending, unpark } from './outbox.ts';
import { recipientOf } from './recipients.ts';

/** A send that is cut off is in doubt, so one that is under way gets this long to finish. */
const CLOSING_GRACE_MS = 3000;

export class Courier {
  readonly #channel: Channel;
  readonly #pace: Pace;
  readonly #rounds = new Map<string, Promise<void>>();
  readonly #cutOff = new AbortController();
  readonly #stopWatching: () => void;

  constructor(channel: Channel, pace: Pace) {
    this.#channel = channel;
    this.#pace = pace;
    this.#stopWatching = channel.ledger.watch(() => this.#dispatch());
    this.#dispatch();
  }

  /** Call it once the run's signal has aborted. What is still pending goes out in the next run. */
  async close(): Promise<void> {
    this.#stopWatching();
    const timer = setTimeout(() => this.#cutOff.abort(), CLOSING_GRACE_MS);
    await Promise.all(this.#rounds.values());
    clearTimeout(timer);
  }

  #dispatch(): void {
    const { ledger, fail } = this.#channel;
    for (const { chat, state } of ledger.current.outbox) {
      if (state !== 'pending' || this.#rounds.has(chatKey(chat)) || !this.#nextFor(chat)) continue;
      this.#rounds.set(chatKey(chat), this.#deliverTo(chat).catch(fail));
    }
  }

  async #deliverTo(chat: Chat): Promise<void> {
    const { ledger, signal, rightOfWay } = this.#channel;
    let failures = 0;
    for (;;) {
      await rightOfWay.giveWay(chat);
      const part = this.#nextFor(chat);
      if (part === undefined) break;
      if (!this.#isSafe(part)) {
        await ledger.update(giveUp(part, 'uncertain', part.reason ?? ''));
        continue;
      }
      const news = this.#pace.untilNews(signal);
      const result = await this.#attempt(part);
      const next = this.#nextFor(chat);
      failures = next?.id === part.id && this.#isSafe(next) ? failures + 1 : 0;
      if (failures > 0) await backOff(failures, result?.outcome === 'unsent' ? result.retryAfterMs : 0, news);
    }
    this.#rounds.delete(chatKey(chat));
  }

  async #attempt(part: Part): Promise<SendResult | undefined> {
    const { ledger, connection, arrivals } = this.#channel;
    const { id: key, chat, content } = part;
    const startedAt = Date.now();
    await ledger.update(startSending(part, startedAt));
    const wasDiscarded = !ledger.current.outbox.some(({ id }) => id === key);
    if (wasDiscarded) return undefined;
    if (hasLostAccess(part, this.#channel)) {
      await ledger.update(discard([key]));
      return undefined;
    }

    const to = recipientOf(ledger.current, chat);
    const result = await connection.send(to, { key, content: restored(content) }, this.#cutOff.signal);
    // A message that came in during the attempt found nothing parked to release.
    const releaseIfAnswered: Change = (latest) =>
      recipientOf(latest, chat).replyKey === to.replyKey ? latest : unpark(chat)(latest);
    await ledger
      .update(finishSending(part, result, startedAt), releaseIfAnswered)
      .catch(async (error: unknown) => {
        await arrivals.note(part, result);
        throw error;
      });
    return result;
  }

  #isSafe(part: Part): boolean {
    return isSafeToSend(part, this.#channel.connection.resendWindowMs, Date.now());
  }

  /** Nothing overtakes a parked part. */
  #nextFor(chat: Chat): Part | undefined {
    const { ledger, signal } = this.#channel;
    const first = ledger.current.outbox.find(
      (part) => (part.state === 'pending' || part.state === 'parked') && isSameChat(part.chat, chat),
    );
    return first?.state === 'pending' && !signal.aborted ? first : undefined;
  }
}
