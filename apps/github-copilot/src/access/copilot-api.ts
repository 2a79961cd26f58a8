/** Sends a request to Copilot as one account. A refused pass is renewed once, and any other refusal is thrown. */
import { ModelFailure } from '@dsh-tack/host';
import { HttpFailure, untilAborted, type HttpClient } from '@dsh-tack/http';
import { perAccount } from '../accounts/account-cache.ts';
import type { Account } from '../accounts/account.ts';
import type { GitHubTokens } from '../accounts/github-tokens.ts';
import { readProfile } from '../accounts/profile.ts';
import { Refused } from './failures.ts';
import { USER_AGENT } from './github-rest.ts';
import type { Pass } from './pass.ts';
import { Passes } from './passes.ts';
import { isSpentQuota, isStalePass, readRefusal, type Refusal } from './refusal.ts';
import type { RequestFacts } from './request-facts.ts';

/** Without it, the list of models comes with no prices. */
const API_VERSION = '2026-06-01';
const DENIALS = new Set(['AUTH', 'MISSING_CREDENTIAL', 'INVALID_CREDENTIAL']);

/** How far a request got. Only one that was `sent` can have cost anything. */
export type Delivery = 'unsent' | 'refused' | 'sent';

export interface CopilotRequest {
  readonly path: string;
  readonly method?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string | Uint8Array<ArrayBuffer>;
  /** Asked only to explain a refusal. */
  readonly describe?: () => RequestFacts;
  readonly signal?: AbortSignal | null | undefined;
  /** With this, the reply is streamed. */
  readonly idleTimeoutMs?: number;
  /** Hears that a connection is open and bytes may leave. */
  readonly onSending?: () => void;
  readonly onDelivery?: (delivery: Delivery, replyHeaders?: Headers) => void;
}

export class CopilotApi {
  readonly #http: HttpClient;
  readonly #tokens: GitHubTokens;
  readonly #passes: Passes;
  readonly #denials = perAccount<ModelFailure>();

  constructor(http: HttpClient, tokens: GitHubTokens) {
    this.#http = http;
    this.#tokens = tokens;
    this.#passes = new Passes(http, tokens);
  }

  /** The host's chat shows a fixed text for an `AUTH` failure, so the settings page has to give the reason. */
  latestDenial(account: Account): ModelFailure | undefined {
    return this.#denials.get(account.key);
  }

  forgetDenial(account: Account): void {
    this.#denials.delete(account.key);
  }

  /** Where the account's requests go. This exchanges its token if that is due. */
  async routeOf(account: Account): Promise<Pick<Pass, 'baseUrl' | 'exchanged'>> {
    const { baseUrl, exchanged } = await this.#passes.of(account);
    return { baseUrl, exchanged };
  }

  async send(account: Account, request: CopilotRequest): Promise<Response> {
    try {
      const reply = await this.#sendOrRenew(account, request);
      this.forgetDenial(account);
      return reply;
    } catch (error) {
      if (error instanceof ModelFailure && DENIALS.has(error.code)) this.#denials.set(account.key, error);
      throw error;
    }
  }

  async #sendOrRenew(account: Account, request: CopilotRequest, refused?: Pass): Promise<Response> {
    const pass = await untilAborted(this.#passes.of(account, refused), request.signal);
    const reply = await this.#transmit(pass, request);
    request.onDelivery?.(reply.ok ? 'sent' : 'refused', reply.headers);
    if (reply.ok) return reply;

    const refusal = await readRefusal(reply, pass.baseUrl);
    if (refused === undefined && isStalePass(refusal)) return this.#sendOrRenew(account, request, pass);
    throw new Refused({
      ...refusal,
      request: request.describe?.(),
      resetDate: await untilAborted(this.#resetDate(account, refusal), request.signal),
    });
  }

  async #transmit({ baseUrl, authorization, headers }: Pass, request: CopilotRequest): Promise<Response> {
    const { path, method, body, signal, idleTimeoutMs, onSending, onDelivery } = request;
    const options = {
      method,
      body,
      signal,
      authorization,
      onSending,
      redirect: 'manual',
      headers: {
        'user-agent': USER_AGENT,
        'x-github-api-version': API_VERSION,
        ...headers,
        ...request.headers,
      },
    } as const;
    onDelivery?.('sent');
    try {
      return await (idleTimeoutMs === undefined
        ? this.#http.request(baseUrl + path, options)
        : this.#http.stream(baseUrl + path, { ...options, idleTimeoutMs }));
    } catch (error) {
      if (error instanceof HttpFailure && error.kind === 'unreachable') onDelivery?.('unsent');
      throw error;
    }
  }

  async #resetDate(account: Account, refusal: Refusal): Promise<string | undefined> {
    if (refusal.resetDate !== undefined || !isSpentQuota(refusal)) return refusal.resetDate;
    const profile = await readProfile(this.#http, this.#tokens, account).catch(() => undefined);
    return profile?.resetDate;
  }
}
