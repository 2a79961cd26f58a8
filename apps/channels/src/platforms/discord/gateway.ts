/** The gateway session. It is opened, resumed or begun afresh only when asked, so the core's backoff sets the pace. */
import { DefaultWebSocketManagerOptions, WebSocketShardEvents, type SessionInfo } from '@discordjs/ws';
import {
  GatewayDispatchEvents as Event,
  GatewayIntentBits as Intent,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { APIGatewayBotInfo, GatewayDispatchPayload } from 'discord.js';
import { mayCarrySecret, safeMessage, type Secret } from '@dsh-tack/credentials';
import { BindingError } from '../../bindings/problems.ts';
import type { BotClient } from './client.ts';
import { loginWaitMs } from './login-pace.ts';
import { Socket } from './socket.ts';

const INTENTS = Intent.Guilds | Intent.GuildMessages | Intent.DirectMessages;
const READY_TIMEOUT_MS = 20_000;

/** A shorter wait for a login is part of reconnecting. */
const NOTABLE_WAIT_MS = 10_000;

export interface Listener {
  readonly onEvent: (event: GatewayDispatchPayload) => void;
  readonly onEnd: (error: BindingError) => void;
}

export class Gateway {
  readonly #client: BotClient;
  readonly #intents: Intent;
  readonly #listener: Listener;
  #socket: Socket | undefined;
  #token: Secret | undefined;
  #info: APIGatewayBotInfo | undefined;
  #session: SessionInfo | null = null;
  #readyTimer: NodeJS.Timeout | undefined;
  #identifiedAt = -Infinity;

  constructor(client: BotClient, readsContent: boolean, listener: Listener) {
    this.#client = client;
    // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- the enum holds the bits of a set
    this.#intents = readsContent ? INTENTS | Intent.MessageContent : INTENTS;
    this.#listener = listener;
  }

  get isReady(): boolean {
    return this.#socket !== undefined && this.#readyTimer === undefined;
  }

  /** Starts to connect with this token, unless that is done. The outcome goes to the listener. */
  async open(token: Secret, signal: AbortSignal): Promise<void> {
    if (!token.equals(this.#token)) await this.close();
    if (this.#socket) return;
    this.#token = token;
    const info = (this.#info = (this.#session && this.#info) ?? (await this.#askToIdentify(signal)));

    const options = { ...DefaultWebSocketManagerOptions, intents: this.#intents, token: token.reveal() };
    const socket: Socket = new Socket(
      {
        options: { ...options, shardCount: 1, gatewayInformation: info },
        retrieveSessionInfo: () => this.#session,
        updateSessionInfo: (_shard, session) => {
          if (this.#socket !== socket) return;
          this.#session =
            session && (isSafe(session.resumeURL) ? session : { ...session, resumeURL: info.url });
        },
        waitForIdentify: () => Promise.resolve(void (this.#identifiedAt = performance.now())),
      },
      (error, mayResume) => {
        if (this.#socket !== socket) return;
        this.#forget(mayResume);
        this.#listener.onEnd(error);
      },
    );
    socket.on(WebSocketShardEvents.Dispatch, ({ data }) => {
      if (this.#socket === socket) this.#dispatch(data, socket);
    });
    this.#socket = socket;
    this.#readyTimer = setTimeout(() => void socket.destroy({ reason: 'no answer' }), READY_TIMEOUT_MS);
    // Every failure also ends the socket, and is reported there.
    socket.connect().catch(() => undefined);
  }

  /** Ends the session too. The listener is not told. */
  async close(): Promise<void> {
    const socket = this.#socket;
    this.#forget(false);
    await socket?.destroy();
  }

  async #askToIdentify(signal: AbortSignal): Promise<APIGatewayBotInfo> {
    const call = { method: RequestMethod.Get, fullRoute: Routes.gatewayBot() };
    const info = await this.#client.call<APIGatewayBotInfo>(call, signal);
    if (!isSafe(info.url))
      throw new BindingError('failed', `gateway: ${info.url} is not an encrypted address`);
    const limit = info.session_start_limit;
    const waitMs = loginWaitMs(limit, performance.now() - this.#identifiedAt);
    if (waitMs === 0) return info;
    const code = waitMs > NOTABLE_WAIT_MS ? 'rate-limited' : 'reconnecting';
    throw new BindingError(
      code,
      `gateway: ${limit.remaining} of the day's ${limit.total} logins left`,
      waitMs,
    );
  }

  #dispatch(event: GatewayDispatchPayload, socket: Socket): void {
    if (event.t === Event.Ready || event.t === Event.Resumed) this.#stopTimer();
    try {
      this.#listener.onEvent(event);
    } catch (error) {
      // The library would leave it as an unhandled rejection, which ends the host.
      void socket.destroy({ reason: `${event.t}: ${safeMessage(error)}` });
    }
  }

  #forget(mayResume: boolean): void {
    this.#stopTimer();
    this.#socket = undefined;
    if (!mayResume) this.#session = null;
  }

  #stopTimer(): void {
    clearTimeout(this.#readyTimer);
    this.#readyTimer = undefined;
  }
}

/** The token is sent to this address. */
function isSafe(address: string): boolean {
  const url = /^wss?:[^#]+$/.test(address) ? URL.parse(address.replace('ws', 'http')) : null;
  return url !== null && mayCarrySecret(url);
}
