/** The one sign-in under way. It runs in the host, so it goes on when the page is closed or reloaded. */
import { randomBytes } from 'node:crypto';
import { safeMessage } from '@dsh-tack/credentials';
import { RouteError } from '@dsh-tack/host';
import type { HttpClient } from '@dsh-tack/http';
import type { SavedAccount } from '../accounts/account.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { addressesOf } from '../accounts/addresses.ts';
import type { Grant } from '../accounts/grant.ts';
import type { Problem, SignInState } from '../accounts/contract.ts';
import type { CopilotSettings } from '../settings.ts';
import { awaitApproval, startDeviceFlow } from './device-flow.ts';
import { checkedChoice, type SignInChoice } from './fields.ts';

/** Replaced as a whole, so that a cancelled attempt cannot touch its successor. */
interface Attempt {
  readonly stop: AbortController;
  state: SignInState;
  granted?: { readonly account: SavedAccount; readonly grant: Grant } | undefined;
}

const newAttempt = (): Attempt => ({ stop: new AbortController(), state: { phase: 'idle' } });

export class SignIn {
  readonly #http: HttpClient;
  readonly #accounts: Accounts;
  #attempt = newAttempt();

  constructor(http: HttpClient, accounts: Accounts) {
    this.#http = http;
    this.#accounts = accounts;
  }

  get state(): SignInState {
    return this.#attempt.state;
  }

  /** Resolves once there is a code to show. */
  async start(typed: SignInChoice, settings: CopilotSettings): Promise<void> {
    const { clientId, domain } = checkedChoice(typed);
    if (this.#accounts.all().length > 0) {
      throw new RouteError('signed-in', 'An account is signed in already. Sign out first.', 409);
    }
    this.cancel();
    const attempt = this.#attempt;
    const loginUrl = addressesOf(domain, settings).login;
    const flow = { http: this.#http, loginUrl, clientId, signal: attempt.stop.signal };
    const code = await startDeviceFlow(flow, settings.scope);
    attempt.state = { phase: 'waiting', userCode: code.user_code, verificationUrl: code.verification_uri };

    awaitApproval(flow, code).then(
      (grant) => {
        // The leading letter keeps the id text in a YAML file.
        attempt.granted = { account: { id: `a${randomBytes(4).toString('hex')}`, domain, clientId }, grant };
        return this.save(attempt);
      },
      (error: unknown) => (attempt.state = { phase: 'failed', problem: problemOf(error) }),
    );
  }

  /** Stores the granted token. If that fails, the token is held for another try. */
  async save(attempt = this.#attempt): Promise<void> {
    if (attempt.granted === undefined) return;
    try {
      await this.#accounts.add(attempt.granted.account, attempt.granted.grant);
      attempt.granted = undefined;
      attempt.state = { phase: 'idle' };
    } catch (error) {
      attempt.state = { phase: 'unsaved', problem: problemOf(error) };
    }
  }

  cancel(): void {
    this.#attempt.stop.abort();
    this.#attempt = newAttempt();
  }
}

function problemOf(error: unknown): Problem {
  return { code: error instanceof RouteError ? error.code : 'failed', message: safeMessage(error) };
}
