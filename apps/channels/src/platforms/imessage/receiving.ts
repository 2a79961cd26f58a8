/** Turns the feed into batches. A failed or aborted call ends the feed, and the next starts one from the stored cursor. */
import type { AdvancedIMessage } from '@photon-ai/advanced-imessage/grpc';
import { untilAborted } from '@dsh-tack/http';
import type { Batch, Inbound, Position } from '../incoming.ts';
import type { Access } from '../platform.ts';
import { DEFAULT_POLL_SECONDS } from '../poll-pace.ts';
import { LineClient } from './client.ts';
import { isPassing } from './errors.ts';
import { Feed, type Received } from './feed.ts';
import type { Login } from './login.ts';
import { asReplyTo, inboundOf } from './messages.ts';

export class Receiver {
  readonly #client: LineClient;
  readonly #access: Access;
  readonly #number: string | undefined;
  #open: { readonly api: AdvancedIMessage; readonly feed: Feed } | undefined;

  constructor(login: Login, access: Access) {
    // A connection of its own, so that a failed send does not end the stream.
    this.#client = new LineClient(login);
    this.#access = access;
    this.#number = login.number;
  }

  receive({ cursor, since }: Position, signal: AbortSignal): Promise<Batch> {
    const periodMs = (this.#access.binding.pollSeconds ?? DEFAULT_POLL_SECONDS) * 1000;
    return this.#client.call(async (api) => {
      if (this.#open?.api !== api) this.#endFeed();
      const { feed } = (this.#open ??= { api, feed: new Feed(api, cursor, periodMs) });
      try {
        return await untilAborted(this.#read(api, feed, since), signal);
      } catch (error) {
        this.#endFeed();
        throw error;
      }
    }, signal);
  }

  async close(): Promise<void> {
    this.#endFeed();
    await this.#client.close();
  }

  #endFeed(): void {
    this.#open?.feed.close();
    this.#open = undefined;
  }

  async #read(api: AdvancedIMessage, feed: Feed, since: number): Promise<Batch> {
    const { events, ...place } = await feed.next();
    const messages: Inbound[] = [];
    for (const event of events) {
      const inbound = inboundOf(event, this.#number);
      if (inbound && inbound.sentAt >= since) messages.push(await this.#withQuote(api, event, inbound));
    }
    return { messages, ...place };
  }

  /** A reply names only the id of its original. A stranger's reply is worth no request. */
  async #withQuote(api: AdvancedIMessage, { message }: Received, inbound: Inbound): Promise<Inbound> {
    if (!message.replyTargetGuid || !this.#access.owners().includes(inbound.senderId)) return inbound;
    try {
      return asReplyTo(await api.messages.get(message.replyTargetGuid), inbound);
    } catch (error) {
      if (isPassing(error)) throw error;
      // Asking for ever would hold up every message behind this one.
      return { ...inbound, unusable: 'a reply to a message that Photon cannot read' };
    }
  }
}
