/** What the stand-in's servers share: the accounts, their tokens, and a clock that tests can move. */
import { randomBytes, randomInt } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { handOut } from '../secrets/index.ts';
import { MODELS, type ModelEntry } from './models.ts';

export const PLANS = ['individual', 'business', 'enterprise'] as const;
export type Plan = (typeof PLANS)[number];

export interface Account {
  readonly id: number;
  login: string;
  /** Decides the one host that takes the account's exchanged tokens. */
  plan: Plan;
  /** The host that the account's profile names, when that is another. */
  profilePlan?: Plan;
  hasSeat: boolean;
  models: readonly ModelEntry[];
  /** A `pooled` seat spends its organisation's credits, and a `quiet-pooled` one is not told how many. */
  billing: 'credits' | 'requests' | 'pooled' | 'quiet-pooled';
  allowanceRequests: number;
  allowanceNanoAiu: number;
  spentNanoAiu: number;
  premiumRequests: number;
  resetDate: string;
}

export interface Token {
  /** `gho` is an OAuth App's, `ghu` a GitHub App's, and `tid` one from the exchange. */
  readonly kind: 'gho' | 'ghu' | 'tid';
  readonly account: Account;
  readonly expiresAt: number;
}

export class World {
  readonly tokens = new Map<string, Token>();
  /** The method and path of every request, such as `GET /models`. */
  readonly traffic: string[] = [];
  readonly hosts = {} as Record<Plan, string>;
  /** Reported, but unconfirmed: a client that names no API version gets no prices. */
  pricesNeedVersion = true;
  now = (): number => Date.now() + this.#skewMs;
  #skewMs = 0;

  advance(milliseconds: number): void {
    this.#skewMs += milliseconds;
  }

  issue(kind: Token['kind'], account: Account, lifetimeMs = Infinity): string {
    const expiresAt = this.now() + lifetimeMs;
    const value = this.secret(
      kind === 'tid' ? 'tid=' : `${kind}_`,
      kind === 'tid' ? `;exp=${expiresAt}` : '',
    );
    this.tokens.set(value, { kind, account, expiresAt });
    return value;
  }

  secret(prefix: string, suffix = ''): string {
    return handOut(prefix + randomBytes(18).toString('hex')) + suffix;
  }

  tokenOf(request: IncomingMessage, scheme: RegExp): Token | undefined {
    const [name = '', value = ''] = request.headers.authorization?.split(' ') ?? [];
    return scheme.test(name) ? this.tokens.get(value) : undefined;
  }

  /** Notes a request, and gives its method and path without the query. */
  routeOf({ method = 'GET', url = '/' }: IncomingMessage): string {
    const route = `${method} ${url.replace(/\?.*/, '')}`;
    this.traffic.push(route);
    return route;
  }
}

export function newAccount(details: Partial<Account> = {}): Account {
  return {
    id: randomInt(1, 2 ** 31),
    login: 'demo-user',
    plan: 'individual',
    hasSeat: true,
    models: MODELS,
    billing: 'credits',
    allowanceRequests: 300,
    allowanceNanoAiu: 1e15,
    spentNanoAiu: 0,
    premiumRequests: 0,
    resetDate: '2031-03-01',
    ...details,
  };
}
