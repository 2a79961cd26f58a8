/** Turns the gateway's pushes into the batches that the core asks for. A tap never waits for history. */
import { EventEmitter, once } from 'node:events';
import { GatewayDispatchEvents as Event, type GatewayDispatchPayload } from 'discord.js';
import type { Secret } from '@dsh-tack/credentials';
import type { Batch, Position, Tap } from '../incoming.ts';
import type { Access } from '../platform.ts';
import { DEFAULT_POLL_SECONDS } from '../poll-pace.ts';
import type { BotClient } from './client.ts';
import { Directory } from './directory.ts';
import { Gateway } from './gateway.ts';
import { Marks } from './marks.ts';
import { MessageStream } from './stream.ts';
import { tapOf } from './taps.ts';

const MAX_TAPS = 100;

export class Inbox {
  readonly #client: BotClient;
  readonly #access: Access;
  readonly #gateway: Gateway;
  readonly #closed = new AbortController();
  readonly #bell = new EventEmitter();
  readonly #taps: Tap[] = [];
  #stream: MessageStream | undefined;
  #token: Secret | undefined;
  #calls: Promise<void> | undefined;
  #failure: { readonly error: unknown } | undefined;
  /** Only a call that follows a good one waits, so health shows at once that a connection is back. */
  #mayWait = false;

  constructor(client: BotClient, access: Access) {
    this.#client = client;
    this.#access = access;
    this.#gateway = new Gateway(client, access.binding.messageContent ?? false, {
      onEvent: (event) => this.#note(event),
      onEnd: (error) => this.#fail(error),
    });
  }

  async receive(position: Position, signal: AbortSignal): Promise<Batch> {
    let isDue = !this.#mayWait;
    this.#mayWait = false;
    const stream = this.#streamFrom(position);
    const { token } = await this.#client.login(signal);
    // What went wrong with another token says nothing about this one.
    if (!token.equals(this.#token)) this.#failure = undefined;
    this.#token = token;
    if (this.#failure === undefined) await this.#gateway.open(token, signal);

    const pollMs = (this.#access.binding.pollSeconds ?? DEFAULT_POLL_SECONDS) * 1000;
    const timer = setTimeout(() => this.#bell.emit('news', (isDue = true)), pollMs);
    try {
      for (;;) {
        signal.throwIfAborted();
        const batch = this.#poll(stream, isDue);
        if (batch) return batch;
        await once(this.#bell, 'news', { signal }).catch(() => undefined);
      }
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    this.#closed.abort();
    await Promise.all([this.#gateway.close(), this.#calls]);
  }

  /** The position counts once. From then on the stream is at least as far as the stored cursor. */
  #streamFrom(position: Position): MessageStream {
    const owners = this.#access.owners();
    this.#stream ??= new MessageStream(
      {
        client: this.#client,
        directory: new Directory(),
        marks: new Marks(position),
        destinations: this.#access.binding.destinations,
      },
      owners,
    );
    this.#stream.setOwners(owners);
    return this.#stream;
  }

  #poll(stream: MessageStream, isDue: boolean): Batch | undefined {
    if (this.#failure === undefined) {
      this.#calls ??= stream
        .advance(this.#closed.signal)
        ?.catch((error: unknown) => this.#fail(error))
        .finally(() => {
          this.#calls = undefined;
          this.#bell.emit('news');
        });
    }
    const batch = { ...stream.take(), taps: this.#taps.splice(0) };
    const hasNews =
      batch.messages.length + batch.taps.length > 0 || (batch.cursor ?? batch.gap) !== undefined;
    const failure = this.#failure;
    if (failure && !hasNews) {
      this.#failure = undefined;
      throw failure.error;
    }
    this.#mayWait = hasNews || (isDue && this.#gateway.isReady && this.#calls === undefined);
    return this.#mayWait ? batch : undefined;
  }

  #note(event: GatewayDispatchPayload): void {
    this.#stream?.note(event);
    if (event.t === Event.InteractionCreate && this.#taps.length < MAX_TAPS) {
      const tap = tapOf(event.d, this.#client, this.#closed.signal);
      if (tap) this.#taps.push(tap);
    }
    this.#bell.emit('news');
  }

  #fail(error: unknown): void {
    this.#failure ??= { error };
    this.#bell.emit('news');
  }
}
