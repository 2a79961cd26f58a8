/** Works through queued messages: in order within a chat, and each chat apart from the others. */
import type { Channel } from '../bindings/channel.ts';
import { carryOut } from '../commands/carry-out.ts';
import { commandIn } from '../commands/parse.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { Receipt } from '../ledger/ledger.ts';
import { chatKey } from '../platforms/chat.ts';
import { settle } from '../receipts/receipts.ts';
import { hasLostAccess } from './access.ts';
import { wholeAlbum } from './albums.ts';

interface Lane {
  readonly waiting: Map<string, Receipt>;
  tail: Promise<void>;
  /** Aborts at `/stop`, which so overtakes a download. */
  stop: AbortController;
}

export class Lanes {
  readonly #channel: Channel;
  readonly #conversations: Conversations;
  readonly #lanes = new Map<string, Lane>();
  readonly #stopWatching: () => void;

  /** What an earlier run left queued, or a person has asked for again, is found in the ledger. */
  constructor(channel: Channel, conversations: Conversations) {
    this.#channel = channel;
    this.#conversations = conversations;
    const takeQueued = (): void => {
      for (const receipt of channel.ledger.current.receipts) {
        const isTaken = this.#lanes.get(chatKey(receipt.chat))?.waiting.has(receipt.id) === true;
        if (receipt.state === 'queued' && !isTaken) void this.add(receipt);
      }
    };
    this.#stopWatching = channel.ledger.watch(takeQueued);
    takeQueued();
  }

  /** Resolves once the message is admitted, but at once if that may be slow, which must hold up no other chat. */
  add(receipt: Receipt): Promise<void> {
    const key = chatKey(receipt.chat);
    const lane = this.#lanes.get(key) ?? {
      waiting: new Map<string, Receipt>(),
      tail: Promise.resolve(),
      stop: new AbortController(),
    };
    const isBehindOthers = lane.waiting.size > 0;
    if (commandIn(receipt.content.text)?.name === 'stop') {
      lane.stop.abort();
      lane.stop = new AbortController();
    }
    this.#lanes.set(key, lane);
    lane.waiting.set(receipt.id, receipt);

    // A download must not go on for someone who has lost access.
    const revoked = new AbortController();
    const stopWatching = this.#channel.ledger.watch(() => {
      if (hasLostAccess(receipt, this.#channel)) revoked.abort();
    });
    const signal = AbortSignal.any([lane.stop.signal, revoked.signal]);
    lane.tail = lane.tail
      .then(() => this.#work(receipt, signal, isBehindOthers))
      .catch(this.#channel.fail)
      .finally(() => {
        stopWatching();
        lane.waiting.delete(receipt.id);
        if (lane.waiting.size === 0) this.#lanes.delete(key);
      });
    return lane.waiting.values().some(isSlow) ? Promise.resolve() : lane.tail;
  }

  /** Call it once the run's signal has aborted. What is still queued is taken up by the next run. */
  async close(): Promise<void> {
    this.#stopWatching();
    await Promise.all([...this.#lanes.values()].map(({ tail }) => tail));
  }

  async #work(queued: Receipt, stop: AbortSignal, isBehindOthers: boolean): Promise<void> {
    const channel = this.#channel;
    const signal = AbortSignal.any([channel.signal, stop]);
    channel.signal.throwIfAborted();
    try {
      const receipt = queued.album === undefined ? queued : await wholeAlbum(channel.ledger, queued, signal);
      if (receipt)
        await carryOut({ receipt, channel, conversations: this.#conversations, signal, isBehindOthers });
    } catch (error) {
      if (!stop.aborted) throw error;
      await channel.ledger.update(settle(queued));
    }
  }
}

/** Downloads need the network, and so does a provider's list of models. */
function isSlow({ album, content: { attachments, text } }: Receipt): boolean {
  return album !== undefined || attachments.length > 0 || commandIn(text)?.name === 'model';
}
