/**
 * discord.js's gateway shard, for one connection only. The main package hides it behind a class of the same name.
 * By itself it would reconnect twice a second for ever, and could do so after it had been destroyed.
 */
import {
  CloseCodes,
  WebSocketShard,
  WebSocketShardDestroyRecovery as Recovery,
  WebSocketShardEvents,
  type IContextFetchingStrategy,
  type WebSocketShardDestroyOptions,
} from '@discordjs/ws';
import { safeMessage } from '@dsh-tack/credentials';
import type { BindingError } from '../../bindings/problems.ts';
import { closeErrorOf } from './errors.ts';

/** What is used of the `ws` socket that the shard keeps to itself. */
interface Wire {
  on(event: 'error', listener: () => void): void;
  close(code: number): void;
  terminate(): void;
}

/** The same as for a reply. The largest server's first event has a few megabytes. */
const MAX_EVENT_LENGTH = 16 * 1024 * 1024;

type Reader = (this: Socket, data: string | ArrayBuffer, isBinary: boolean) => Promise<void>;

export class Socket extends WebSocketShard {
  #onEnd: ((error: BindingError, mayResume: boolean) => void) | undefined;
  #failure: string | undefined;
  #wasGreeted = false;

  constructor(strategy: IContextFetchingStrategy, onEnd: (error: BindingError, mayResume: boolean) => void) {
    super(strategy, 0);
    this.#onEnd = onEnd;
    this.on(WebSocketShardEvents.Hello, () => void (this.#wasGreeted = true));
    this.on(WebSocketShardEvents.Error, ({ error }) => void (this.#failure = safeMessage(error)));

    // The shard would parse anything, and leave an event that it cannot read as an unhandled rejection, which ends the host.
    const read = Reflect.get(this, 'onMessage') as Reader;
    const guarded: Reader = async (data, isBinary) => {
      try {
        if (typeof data === 'string' && data.length > MAX_EVENT_LENGTH) throw new Error('it is too large');
        await read.call(this, data, isBinary);
      } catch (error) {
        // A resumed session would send it again.
        await this.destroy({ reason: `an event was not read: ${safeMessage(error)}` });
      }
    };
    Reflect.set(this, 'onMessage', guarded);
  }

  /** The shard calls this wherever it would reconnect. */
  override async destroy({ code, reason, recover }: WebSocketShardDestroyOptions = {}): Promise<void> {
    const onEnd = this.#onEnd;
    if (onEnd === undefined) return;
    this.#onEnd = undefined;
    const mayResume = recover === Recovery.Resume;

    // The shard would leave a socket open that is still connecting, and wait half a minute for a silent one.
    const wire = Reflect.get(this, 'connection') as Wire | null;
    wire?.on('error', () => undefined);
    if (!mayResume) wire?.close(CloseCodes.Normal);
    wire?.terminate();
    // The shard takes no agent, which someone behind a proxy needs to know.
    const unreached = `${this.#failure ?? 'no answer'}; it is always reached without a proxy`;
    onEnd(closeErrorOf(code, this.#wasGreeted ? (this.#failure ?? reason) : unreached), mayResume);
    await super.destroy();
  }
}
