/** Adds, finds and removes accounts: an index in the settings, and one secret for each. */
import type { Context } from '@deepseek-ai/cordis';
import { removeSecret } from '@dsh-tack/credentials';
import { ModelFailure, RouteError } from '@dsh-tack/host';
import type { Settings } from '@dsh-tack/settings';
import type { CopilotSettings } from '../settings.ts';
import { accountsIn, credentialRefOf, type Account, type SavedAccount } from './account.ts';
import { storeGrant, type Grant } from './grant.ts';

export class Accounts {
  readonly #ctx: Context;
  readonly #settings: Settings<CopilotSettings>;

  constructor(ctx: Context, settings: Settings<CopilotSettings>) {
    this.#ctx = ctx;
    this.#settings = settings;
  }

  /** For display. Sending anything needs `current` or `byId`, which refuse while the settings are broken. */
  all(): Account[] {
    return accountsIn(this.#settings.get());
  }

  current(): Account {
    const [account] = accountsIn(this.#settings.getOrThrow());
    if (account !== undefined) return account;
    throw new ModelFailure({
      code: 'MISSING_CREDENTIAL',
      message:
        'No GitHub account is signed in. Sign in under Settings → GitHub Copilot, or set credentialRef.',
    });
  }

  byId(id: string): Account {
    const account = accountsIn(this.#settings.getOrThrow()).find((candidate) => candidate.id === id);
    if (account !== undefined) return account;
    throw new RouteError('no-account', 'That account is no longer signed in. Sign in again.', 404);
  }

  /** Stores both parts or neither, so it is safe to repeat. */
  async add(saved: SavedAccount, grant: Grant): Promise<void> {
    const ref = credentialRefOf(saved.id);
    await storeGrant(this.#ctx, ref, grant);
    try {
      await this.#settings.set(['accounts', saved.id], saved);
    } catch (error) {
      await removeSecret(this.#ctx, ref);
      throw error;
    }
  }

  /** The secret goes first, so a failure cannot leave a token that nothing lists. */
  async remove({ id, clientId, credentialRef }: Account): Promise<void> {
    if (clientId === undefined) {
      throw new RouteError('from-config', 'This account comes from the config. Remove credentialRef there.');
    }
    await removeSecret(this.#ctx, credentialRef);
    await this.#settings.set(['accounts', id], undefined);
  }
}
