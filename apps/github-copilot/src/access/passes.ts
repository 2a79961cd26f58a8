/** Keeps each account's exchanged token in memory. Requests that need a new one share a single exchange. */
import type { Secret } from '@dsh-tack/credentials';
import type { HttpClient } from '@dsh-tack/http';
import type { Account } from '../accounts/account.ts';
import type { GitHubTokens } from '../accounts/github-tokens.ts';
import { perAccount } from '../accounts/account-cache.ts';
import { directPass, exchangedPass, needsExchange, type Pass } from './pass.ts';

interface Exchange {
  readonly of: Secret;
  readonly result: Promise<Pass>;
  settled?: Pass | 'failed';
}

export class Passes {
  readonly #http: HttpClient;
  readonly #tokens: GitHubTokens;
  readonly #exchanges = perAccount<Exchange>();

  constructor(http: HttpClient, tokens: GitHubTokens) {
    this.#http = http;
    this.#tokens = tokens;
  }

  /** `refused` is a pass that Copilot has just turned down. If it was replaced meanwhile, the new one serves. */
  async of(account: Account, refused?: Pass): Promise<Pass> {
    const token = await this.#tokens.of(account);
    if (!needsExchange(account.mode, token)) return directPass(account, token);

    const latest = this.#exchanges.get(account.key);
    if (latest?.of.equals(token) && stillServes(latest, refused)) return latest.result;

    const exchange: Exchange = { of: token, result: exchangedPass(this.#http, account, token) };
    exchange.result.then(
      (pass) => (exchange.settled = pass),
      () => (exchange.settled = 'failed'),
    );
    this.#exchanges.set(account.key, exchange);
    return exchange.result;
  }
}

function stillServes({ settled }: Exchange, refused: Pass | undefined): boolean {
  if (settled === undefined) return true;
  return settled !== 'failed' && settled !== refused && Date.now() < settled.renewAt;
}
