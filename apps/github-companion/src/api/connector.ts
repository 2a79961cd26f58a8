/** Gives each operation its own view of GitHub, from the settings and the token of that moment. */
import type { Context } from '@deepseek-ai/cordis';
import { Authorization, readSecret, type Secret } from '@dsh-tack/credentials';
import { HttpClient } from '@dsh-tack/http';
import type { Settings } from '@dsh-tack/settings';
import type { ToolSettings } from '../settings.ts';
import { ReplyCache } from './reply-cache.ts';
import type { Rest } from './rest.ts';
import { siteOf, type Site } from './site.ts';
import { kindOfToken, type TokenFacts } from './token.ts';

export interface GitHub {
  readonly rest: Rest;
  readonly site: Site;
  /** Absent when requests are anonymous. */
  readonly token: TokenFacts | undefined;
  readonly settings: ToolSettings;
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

  /** Sends nothing by itself. */
  async connect(signal: AbortSignal): Promise<GitHub> {
    const settings = this.#settings.getOrThrow();
    const site = siteOf(settings.apiBaseUrl);
    const ref = settings.credentialRef;
    const [credential, { restOver }] = await Promise.all([readSecret(this.#ctx, ref), import('./rest.ts')]);

    const authorization = credential && new Authorization(credential.secret, site.apiUrl);
    const token = credential && {
      kind: kindOfToken(credential.secret.reveal()),
      ref,
      source: credential.source,
    };
    const cache = this.#cacheOf(credential?.secret);
    const rest = restOver({ http: this.#http, cache, settings, authorization, token, signal }, site);
    return { rest, site, token, settings };
  }

  /** What one token was shown is never offered to another. */
  #cacheOf(secret: Secret | undefined): ReplyCache {
    const isSame = secret ? secret.equals(this.#seen?.by) : this.#seen?.by === undefined;
    if (this.#seen === undefined || !isSame) this.#seen = { by: secret, cache: new ReplyCache() };
    return this.#seen.cache;
  }
}
