/** grammy over our own HTTP client, tied to the bot whose token it first used. */
// The web build has no HTTP stack of its own, and uses the standard `AbortSignal`.
import { Api } from 'grammy/web';
import { BindingError } from '../../bindings/problems.ts';
import type { Access } from '../platform.ts';
import { telegramErrorOf } from './errors.ts';

const API_ROOT = 'https://api.telegram.org';
const TIMEOUT_MS = 30_000;

/** The bot's id, a colon and the secret. Anything else, such as another service's key, is never sent. */
const TOKEN = /^(\d+):[\w-]+$/;

export class BotClient {
  readonly #access: Access;
  #botId: string | undefined;

  constructor(access: Access) {
    this.#access = access;
  }

  /** Fails with a `BindingError`, or with the reason of `signal`. */
  async call<Result>(
    request: (api: Api) => Promise<Result>,
    signal: AbortSignal,
    timeoutMs = TIMEOUT_MS,
  ): Promise<Result> {
    const { binding, http } = this.#access;
    const api = new Api(await this.#token(), {
      apiRoot: binding.apiBaseUrl ?? API_ROOT,
      // The address holds the token, so no redirect is followed.
      fetch: (url: string, { method, headers, body }: RequestInit) =>
        http.request(url, { method, headers, body, signal, timeoutMs, redirect: 'manual' }),
    });
    try {
      return await request(api);
    } catch (error) {
      signal.throwIfAborted();
      throw telegramErrorOf(error);
    }
  }

  async #token(): Promise<string> {
    const token = (await this.#access.token()).reveal();
    const botId = TOKEN.exec(token)?.[1];
    if (botId === undefined) throw new BindingError('bad-token');
    this.#botId ??= botId;
    if (botId !== this.#botId) throw new BindingError('account-changed');
    return token;
  }
}
