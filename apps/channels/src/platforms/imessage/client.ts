/** Photon's gRPC client, opened on first use and again after a broken connection. */
import type { AdvancedIMessage } from '@photon-ai/advanced-imessage/grpc';
import { untilAborted } from '@dsh-tack/http';
import { BindingError } from '../../bindings/problems.ts';
import { openApi } from './api.ts';
import { isBrokenConnection, isStaleToken, photonErrorOf } from './errors.ts';
import type { Grant } from './grants.ts';
import type { Login } from './login.ts';

type Request<Result> = (api: AdvancedIMessage, grant: Grant) => Promise<Result>;

export class LineClient {
  readonly #login: Login;
  #open: { readonly url: string; readonly api: AdvancedIMessage } | undefined;
  #isClosed = false;

  constructor(login: Login) {
    this.#login = login;
  }

  /** Fails with a `BindingError`, or with the reason of `signal`. Only a stale token makes it try a second time. */
  async call<Result>(request: Request<Result>, signal: AbortSignal): Promise<Result> {
    const attempt = (): Promise<Result> => this.#attempt(request, signal);
    signal.throwIfAborted();
    try {
      return await untilAborted(
        attempt().catch((error: unknown) => {
          if (!isStaleToken(error)) throw error;
          return attempt();
        }),
        signal,
      );
    } catch (error) {
      signal.throwIfAborted();
      throw photonErrorOf(error);
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#open?.api.close();
  }

  async #attempt<Result>(request: Request<Result>, signal: AbortSignal): Promise<Result> {
    const grant = await this.#login.grant();
    signal.throwIfAborted();
    const api = this.#apiAt(grant.grpcUrl);
    try {
      return await request(api, grant);
    } catch (error) {
      if (isStaleToken(error)) this.#login.expire(grant);
      // The connection may be dead, or be waiting out gRPC's own backoff, which grows to two minutes.
      if (isBrokenConnection(error) && this.#open?.api === api) this.#drop();
      throw error;
    }
  }

  /** Calls that are under way run to their end. */
  #drop(): void {
    void this.#open?.api.close();
    this.#open = undefined;
  }

  #apiAt(url: URL): AdvancedIMessage {
    if (this.#isClosed) throw new BindingError('reconnecting', 'The binding is stopping');
    if (this.#open?.url === url.origin) return this.#open.api;
    this.#drop();
    const api = openApi(url, () => this.#login.bearer);
    this.#open = { url: url.origin, api };
    return api;
  }
}
