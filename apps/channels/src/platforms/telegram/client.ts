/** grammy over our own HTTP client, tied to the bot whose token it first used. */
// The web build has no HTTP stack of its own, and uses the standard `AbortSignal`.
import { Api } from 'grammy/web';
import type { RequestOptions } from '@dsh-tack/http';
import { BindingError } from '../../bindings/problems.ts';
import { fetchFile, type Fetched } from '../file-bytes.ts';
import type { Access } from '../platform.ts';
import { telegramErrorOf } from './errors.ts';

const API_ROOT = 'https://api.telegram.org';
const TIMEOUT_MS = 30_000;

/** The bot's id, a colon and the secret. Anything else, such as another service's key, is never sent. */
const TOKEN = /^(\d+):[\w-]+$/;

export class BotClient {
  readonly root: string;
  readonly #access: Access;
  #botId: string | undefined;

  constructor(access: Access) {
    this.root = access.binding.apiBaseUrl ?? API_ROOT;
    this.#access = access;
  }

  /** Fails with a `BindingError`, or with the reason of `signal`. */
  async call<Result>(
    request: (api: Api) => Promise<Result>,
    signal: AbortSignal,
    timeoutMs = TIMEOUT_MS,
  ): Promise<Result> {
    const api = new Api(await this.#token(), {
      apiRoot: this.root,
      fetch: (url: string, { method, headers, body }: RequestInit) =>
        this.#request(url, { method, headers, body, signal, timeoutMs }),
    });
    try {
      return await request(api);
    } catch (error) {
      signal.throwIfAborted();
      throw telegramErrorOf(error);
    }
  }

  /** Takes the `file_path` that `getFile` gave. */
  async fetchFile(path: string, maxBytes: number, signal: AbortSignal): Promise<Fetched> {
    const url = `${this.root}/file/bot${await this.#token()}/${path}`;
    return fetchFile(this.#access.http, url, maxBytes, signal);
  }

  /** The address holds the token, so no redirect is followed. */
  #request(url: string, options: RequestOptions): Promise<Response> {
    return this.#access.http.request(url, { ...options, redirect: 'manual' });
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
