/** Each account's GitHub token, read for every request and refreshed when it is about to expire. */
import { setTimeout } from 'node:timers/promises';
import type { Context } from '@deepseek-ai/cordis';
import type { Secret } from '@dsh-tack/credentials';
import { createLog, ModelFailure } from '@dsh-tack/host';
import type { HttpClient } from '@dsh-tack/http';
import { requestGrant } from '../sign-in/oauth.ts';
import type { Account } from './account.ts';
import { readGrant, storeGrant, type Grant } from './grant.ts';

const EXPIRY_MARGIN_MS = 5 * 60_000;
/** How long another host's write may take to reach this host's credentials. */
const OTHER_HOST_WAIT_MS = 2000;
const OTHER_HOST_POLL_MS = 100;

export class GitHubTokens {
  readonly #ctx: Context;
  readonly #http: HttpClient;
  /** A refresh token works once, so readers of one account share a single read. */
  readonly #reads = new Map<string, Promise<Secret>>();
  /** Refreshed grants that the store has not taken yet. The stored ones no longer work. */
  readonly #unsaved = new Map<string, { readonly replaces: Secret; readonly grant: Grant }>();

  constructor(ctx: Context, http: HttpClient) {
    this.#ctx = ctx;
    this.#http = http;
  }

  of(account: Account): Promise<Secret> {
    const ref = account.credentialRef;
    const read = this.#reads.get(ref) ?? this.#read(account).finally(() => this.#reads.delete(ref));
    this.#reads.set(ref, read);
    return read;
  }

  async #read(account: Account): Promise<Secret> {
    const ref = account.credentialRef;
    const stored = await readGrant(this.#ctx, ref);
    if (stored === undefined) throw missingToken(account);

    const unsaved = this.#unsaved.get(ref);
    const grant = await this.#refreshIfDue(
      account,
      unsaved?.replaces.equals(stored.token) ? unsaved.grant : stored,
    );
    if (grant === 'refused') return this.#refreshedElsewhere(ref, stored.token);
    if (grant !== stored) await this.#save(ref, stored.token, grant);
    return grant.token;
  }

  async #refreshIfDue({ addresses, clientId }: Account, grant: Grant): Promise<Grant | 'refused'> {
    const { refresh } = grant;
    if (!refresh || clientId === undefined || Date.now() < refresh.expiresAt - EXPIRY_MARGIN_MS) return grant;
    try {
      const reply = await requestGrant(this.#http, addresses.login, {
        client_id: clientId,
        grant_type: 'refresh_token',
        refresh_token: refresh.token.reveal(),
      });
      return 'token' in reply ? reply : 'refused';
    } catch (error) {
      if (Date.now() < refresh.expiresAt) return grant;
      throw error;
    }
  }

  /** Another host on the same home may have used the refresh token a moment earlier. */
  async #refreshedElsewhere(ref: string, old: Secret): Promise<Secret> {
    for (let waited = 0; waited < OTHER_HOST_WAIT_MS; waited += OTHER_HOST_POLL_MS) {
      const token = (await readGrant(this.#ctx, ref))?.token;
      if (token?.equals(old) === false) return token;
      await setTimeout(OTHER_HOST_POLL_MS);
    }
    throw new ModelFailure({
      code: 'INVALID_CREDENTIAL',
      message: 'Your GitHub sign-in has expired. Reauthorise the account under Settings → GitHub Copilot.',
    });
  }

  async #save(ref: string, replaces: Secret, grant: Grant): Promise<void> {
    try {
      // The user may have signed out or in again while the refresh was under way.
      if ((await readGrant(this.#ctx, ref))?.token.equals(replaces)) await storeGrant(this.#ctx, ref, grant);
      this.#unsaved.delete(ref);
    } catch (error) {
      this.#unsaved.set(ref, { replaces, grant });
      createLog(this.#ctx).warn('The refreshed GitHub token is in use but could not be stored', error);
    }
  }
}

function missingToken({ clientId, credentialRef, name }: Account): ModelFailure {
  const message =
    clientId === undefined
      ? `The credential ${credentialRef} holds no GitHub token. Set it in the environment or in DSH’s credentials.`
      : `The Copilot account${name === null ? '' : ` ${name}`} is signed out. Sign in again under Settings → GitHub Copilot.`;
  return new ModelFailure({ code: 'MISSING_CREDENTIAL', message });
}
