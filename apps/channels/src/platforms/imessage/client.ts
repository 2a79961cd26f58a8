/** Photon's gRPC client, opened on first use and again after a broken connection. */
import { createGrpcClient, type AdvancedIMessage } from '@photon-ai/advanced-imessage/grpc';
import { isLoopback } from '@dsh-tack/credentials';
import { untilAborted } from '@dsh-tack/http';
import { BindingError } from '../../bindings/problems.ts';
import { isBrokenConnection, isStaleToken, photonErrorOf } from './errors.ts';
import type { Login } from './login.ts';

// The client asks this function whether its gRPC peers are installed, and skips the check without it.
// They are inlined instead, and the client shares this module's chunk.
Reflect.deleteProperty(import.meta, 'resolve');

const methods = (service: string, ...names: string[]): object[] =>
  names.map((method) => ({ service: `photon.imessage.v1.${service}`, method }));

/** Unlike the client's own timeout, gRPC's says whether the call ever had a connection. Streams keep their own. */
const DEADLINES = JSON.stringify({
  loadBalancingConfig: [],
  methodConfig: [
    { name: methods('ChatService', 'SetTyping'), timeout: '10s' },
    { name: methods('MessageService', 'GetMessage', 'SendTextMessage'), timeout: '30s' },
    { name: methods('MessageService', 'SendAttachmentMessage'), timeout: '120s' },
    { name: methods('AttachmentService', 'UploadAttachment'), timeout: '300s' },
  ],
});

type Request<Result> = (api: AdvancedIMessage) => Promise<Result>;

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
      return await request(api);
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
    const api = createGrpcClient({
      address: url.origin,
      tls: url.protocol === 'https:',
      token: () => Promise.resolve(this.#login.bearer),
      channelOptions: {
        'grpc.enable_retries': 0,
        'grpc.service_config': DEADLINES,
        'grpc.service_config_disable_resolution': 1,
        'grpc.use_local_subchannel_pool': 1,
        'grpc.enable_http_proxy': isLoopback(url.hostname) ? 0 : 1,
      },
    });
    this.#open = { url: url.origin, api };
    return api;
  }
}
