/** Gives each operation its own view of GitHub, from the settings and the token of that moment. */
import type { Context } from '@deepseek-ai/cordis';
import type { Session } from '@deepseek-ai/dsh-session';
import { readSecret, type Secret } from '@dsh-tack/credentials';
import { HttpClient } from '@dsh-tack/http';
import type { Settings } from '@dsh-tack/settings';
import type { ToolSettings } from '../settings.ts';
import type { Clients } from './clients.ts';
import { ReplyCache } from './reply-cache.ts';
import { siteOf, type Site } from './site.ts';

export interface GitHub extends Clients {
  /** The plugin's own, for the tools that touch this machine. */
  readonly ctx: Context;
  /** That of the agent that calls. */
  readonly session: Session | undefined;
}

export class Connector {
  readonly #ctx: Context;
  readonly #settings: Settings<ToolSettings>;
  readonly #http: HttpClient;
  #seen: { readonly by: Secret | undefined; readonly cache: ReplyCache } | undefined;

  constructor(ctx: Context, settings: Settings<ToolSettings>) {
    this.#ctx = ctx;
    this.#settings = settings;
    this.#http = new HttpClient({ proxyUrl: () => settings.get().proxyUrl });
    ctx.effect(() => () => this.#http.close());
  }

  get site(): Site {
    return siteOf(this.#settings.get().apiBaseUrl);
  }

  /** Sends nothing by itself. */
  async connect(signal: AbortSignal, session?: Session): Promise<GitHub> {
    const settings = this.#settings.getOrThrow();
    const [credential, { clientsOver }] = await Promise.all([
      readSecret(this.#ctx, settings.credentialRef),
      import('./clients.ts'),
    ]);
    const cache = this.#cacheOf(credential?.secret);
    return {
      ...clientsOver({ http: this.#http, cache, settings, signal }, credential),
      ctx: this.#ctx,
      session,
    };
  }

  /** What one token was shown is never offered to another. */
  #cacheOf(secret: Secret | undefined): ReplyCache {
    const isSame = secret ? secret.equals(this.#seen?.by) : this.#seen?.by === undefined;
    if (this.#seen === undefined || !isSame) this.#seen = { by: secret, cache: new ReplyCache() };
    return this.#seen.cache;
  }
}
