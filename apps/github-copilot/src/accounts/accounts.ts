/** Adds, finds and removes accounts: an index in the settings, and one secret for each. */
import type { Context } from '@deepseek-ai/cordis';
import { removeSecret } from '@dsh-tack/credentials';
import { RouteError } from '@dsh-tack/host';
import type { Settings } from '@dsh-tack/settings';
import type { CopilotSettings } from '../settings.ts';
import { accountsIn, credentialRefOf, defaultIdIn, type Account, type SavedAccount } from './account.ts';
import { storeGrant, type Grant } from './grant.ts';

export class Accounts {
  readonly #ctx: Context;
  readonly #settings: Settings<CopilotSettings>;

  constructor(ctx: Context, settings: Settings<CopilotSettings>) {
    this.#ctx = ctx;
    this.#settings = settings;
  }

  /** For display. Sending anything needs `byId` or a turn, which refuse while the settings are broken. */
  all(): readonly Account[] {
    return accountsIn(this.#settings.get());
  }

  byId(id: string): Account {
    const account = accountsIn(this.#settings.getOrThrow()).find((candidate) => candidate.id === id);
    if (account !== undefined) return account;
    throw new RouteError(
      'no-account',
      'That account has been removed. Add it again, or choose another.',
      404,
    );
  }

  /**
   * Adds an account or renews its token, and is safe to repeat. The entry goes first, since the store cannot be
   * searched: a kill between the two writes leaves an account that is signed out, never a token that nothing lists.
   */
  async save(saved: SavedAccount, grant: Grant): Promise<void> {
    const earlier = this.#settings.getOrThrow().accounts.find(({ id }) => id === saved.id);
    await this.#settings.set(['accounts', saved.id], saved);
    try {
      await storeGrant(this.#ctx, credentialRefOf(saved.id), grant);
    } catch (error) {
      // The token's failure is the one to report.
      await this.#settings.set(['accounts', saved.id], earlier).catch(() => undefined);
      throw error;
    }
  }

  /** The account stays listed, so whatever names it stops until it is authorised again. */
  async signOut({ clientId, credentialRef }: Account): Promise<void> {
    if (clientId === undefined) {
      throw new RouteError('from-config', 'This account comes from the config. Remove credentialRef there.');
    }
    await removeSecret(this.#ctx, credentialRef);
  }

  /** Sessions and folders that name the account go on naming it, so they never move to another by themselves. */
  async remove(account: Account): Promise<void> {
    const isDefault = account.id === defaultIdIn(this.#settings.getOrThrow());
    if (isDefault && this.all().length > 1) {
      throw new RouteError('is-default', 'This is the default account. Make another the default first.', 409);
    }
    await this.signOut(account);
    if (isDefault) await this.#settings.set(['defaultAccount'], undefined);
    await this.#settings.set(['accounts', account.id], undefined);
  }
}
