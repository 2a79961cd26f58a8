/** The one sign-in under way. It runs in the host, so it goes on when the page is closed or reloaded. */
import { RouteError } from '@dsh-tack/host';
import { problemOf } from '../access/failures.ts';
import { addressesOf } from '../accounts/addresses.ts';
import type { SignInState } from '../accounts/contract.ts';
import type { Grant } from '../accounts/grant.ts';
import type { Core } from '../core.ts';
import { awaitApproval, startDeviceFlow } from './device-flow.ts';
import { checkedChoice, type SignInChoice } from './fields.ts';
import { readUser } from './github-user.ts';
import { placeGrant } from './placement.ts';

interface Granted extends SignInChoice {
  readonly grant: Grant;
  readonly renews: string | undefined;
}

/** Replaced as a whole, so that a cancelled attempt cannot touch its successor. */
interface Attempt {
  readonly stop: AbortController;
  state: SignInState;
  granted?: Granted | undefined;
  saving?: Promise<void> | undefined;
}

const newAttempt = (): Attempt => ({ stop: new AbortController(), state: { phase: 'idle' } });

export class SignIn {
  readonly #core: Core;
  #attempt = newAttempt();

  constructor(core: Core) {
    this.#core = core;
  }

  get state(): SignInState {
    return this.#attempt.state;
  }

  /** Resolves once there is a code to show. `renews` is the id of an account to authorise again. */
  async start(typed: SignInChoice, renews?: string): Promise<void> {
    const { clientId, domain } = checkedChoice(typed);
    const settings = this.#core.settings.getOrThrow();
    if (this.#attempt.granted !== undefined) {
      throw new RouteError('unsaved', 'An approved sign-in is not saved yet. Save or cancel it first.', 409);
    }
    this.cancel();
    const attempt = this.#attempt;
    const loginUrl = addressesOf(domain, settings).login;
    const flow = { http: this.#core.http, loginUrl, clientId, signal: attempt.stop.signal };
    const code = await startDeviceFlow(flow, settings.scope);
    attempt.state = { phase: 'waiting', userCode: code.user_code, verificationUrl: code.verification_uri };

    awaitApproval(flow, code).then(
      (grant) => {
        attempt.granted = { clientId, domain, grant, renews };
        return this.save(attempt);
      },
      (error: unknown) => (attempt.state = { phase: 'failed', problem: problemOf(error) }),
    );
  }

  /** Stores the granted token. If that fails, the token is held for another try. */
  async save(attempt = this.#attempt): Promise<void> {
    if (attempt.granted === undefined) return;
    await (attempt.saving ??= this.#store(attempt.granted)
      .then(
        (state) => void Object.assign(attempt, { state, granted: undefined }),
        (error: unknown) => void (attempt.state = { phase: 'unsaved', problem: problemOf(error) }),
      )
      .finally(() => (attempt.saving = undefined)));
  }

  cancel(): void {
    this.#attempt.stop.abort();
    this.#attempt = newAttempt();
  }

  async #store({ clientId, domain, grant, renews }: Granted): Promise<SignInState> {
    const { settings, http, accounts } = this.#core;
    const user = await readUser(http, addressesOf(domain, settings.get()), grant.token).catch(
      (error: unknown) => {
        // A new account can do without a name, but an old one must not pass to someone else unnoticed.
        if (renews !== undefined) throw error;
        return undefined;
      },
    );
    const saved = settings.getOrThrow().accounts;
    const meant = saved.find(({ id }) => id === renews);
    const { account, outcome } = placeGrant({ domain, clientId, ...(user && { user }) }, saved, meant);
    await accounts.save(account, grant);
    return { phase: 'done', account: account.id, outcome };
  }
}
