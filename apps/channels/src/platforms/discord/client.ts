/** discord.js's REST manager over our own HTTP client, tied to the bot whose token it first used. */
import { REST, RequestMethod, Routes, type InternalRequest } from 'discord.js';
import { Authorization, Secret } from '@dsh-tack/credentials';
import { BindingError } from '../../bindings/problems.ts';
import type { Access } from '../platform.ts';
import { PlatformError } from '../platform-error.ts';
import { discordErrorOf, isUnserved } from './errors.ts';
import { botNamedIn, type Bot } from './identity.ts';

const API_ROOT = 'https://discord.com/api';
const TIMEOUT_MS = 15_000;
const UPLOAD_TIMEOUT_MS = 90_000;

/** The library queues calls of one route. One that waited longer could land after its nonce is forgotten. */
const QUEUE_MS = 5000;

/** Anything else, such as a Telegram token or a whole line of a file, is never sent. */
const TOKEN = /^(?:Bot\s+)?([\w.-]+)$/i;

export type Call = Pick<InternalRequest, 'method' | 'fullRoute' | 'query' | 'body' | 'files'>;

export interface Login {
  readonly token: Secret;
  readonly bot: Bot;
}

export class BotClient {
  readonly apiRoot: string;
  readonly #access: Access;
  readonly #rest: REST;
  #login: (Login & { readonly stored: Secret }) | undefined;

  constructor(access: Access) {
    this.#access = access;
    this.apiRoot = access.binding.apiBaseUrl?.replace(/(?:\/v10)?\/*$/, '') ?? API_ROOT;
    this.#rest = new REST({
      api: this.apiRoot,
      // Left alone, the library repeats a failed call and sleeps through a rate limit. Both are the outbox's to decide.
      retries: 0,
      rejectOnRateLimit: () => true,
      timeout: 2 * UPLOAD_TIMEOUT_MS,
      makeRequest: (url, init) => {
        const { method, headers, body, signal } = init as Omit<RequestInit, 'dispatcher'>;
        const timeoutMs = body instanceof FormData ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS;
        return access.http.request(url, { method, headers, body, signal, timeoutMs, redirect: 'manual' });
      },
    });
  }

  /** The present token. Discord is asked whose it is only when it has changed. */
  async login(signal: AbortSignal): Promise<Login> {
    const stored = await this.#access.token();
    if (this.#login?.stored.equals(stored)) return this.#login;

    const bare = TOKEN.exec(stored.reveal().trim())?.[1];
    if (bare === undefined) throw new BindingError('bad-token');
    const token = new Secret(bare);
    const bot = await this.#identify(token, signal).catch((error: unknown) => {
      // Whatever became of this question, the call that waits for it has not been made.
      if (!(error instanceof PlatformError)) throw error;
      throw new BindingError(error.problem.code, error.problem.detail, error.retryAfterMs);
    });
    if (bot.id !== (this.#login?.bot.id ?? bot.id)) throw new BindingError('account-changed');
    this.#login = { stored, token, bot };
    return this.#login;
  }

  /** Makes one attempt. Fails with a `BindingError`, or with the reason of `signal`. */
  async call<Result>(call: Call, signal: AbortSignal): Promise<Result> {
    return this.#request(call, (await this.login(signal)).token, signal);
  }

  close(): void {
    this.#rest.clearHashSweeper();
    this.#rest.clearHandlerSweeper();
  }

  async #identify(token: Secret, signal: AbortSignal): Promise<Bot> {
    const method = RequestMethod.Get;
    try {
      return await this.#request({ method, fullRoute: Routes.user() }, token, signal);
    } catch (error) {
      if (!isUnserved(error)) throw error;
      // This still shows that the address and the token are right.
      await this.#request({ method, fullRoute: Routes.gatewayBot() }, token, signal);
      return botNamedIn(token);
    }
  }

  async #request<Result>(call: Call, token: Secret, signal: AbortSignal): Promise<Result> {
    signal.throwIfAborted();
    const authorization =
      new Authorization(token, this.apiRoot, 'Bot').headerFor(new URL(this.apiRoot)) ?? '';
    // The library never takes its listener off a signal, so it gets one that ends with the call.
    const end = new AbortController();
    const abort = (): void => end.abort();
    const deadline = setTimeout(abort, QUEUE_MS + (call.files ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS));
    signal.addEventListener('abort', abort);
    try {
      const options = { auth: false, headers: { authorization }, signal: end.signal };
      const reply = await this.#rest.queueRequest({ ...call, ...options });
      return (reply.status === 204 ? undefined : await reply.json()) as Result;
    } catch (error) {
      signal.throwIfAborted();
      if (end.signal.aborted) throw new PlatformError('reconnecting', 'uncertain', 'No answer came in time.');
      throw discordErrorOf(error);
    } finally {
      clearTimeout(deadline);
      signal.removeEventListener('abort', abort);
    }
  }
}
