/** The accounts that the settings describe. An account names its secret and never holds it. */
import type { CopilotSettings } from '../settings.ts';
import { addressesOf, type Addresses } from './addresses.ts';

export type SavedAccount = CopilotSettings['accounts'][number];

export interface Account {
  readonly id: string;
  /** For people: the GitHub login, or the credential of an account from the config. */
  readonly name: string | null;
  /** Differs whenever requests would go elsewhere or as someone else, so caches are keyed by it. */
  readonly key: string;
  readonly credentialRef: string;
  /** The app that the user signed in with. An account from the config has none. */
  readonly clientId: string | undefined;
  readonly mode: CopilotSettings['mode'];
  readonly addresses: Addresses;
}

export function credentialRefOf(savedId: string): string {
  return `GITHUB_COPILOT_ACCOUNT_${savedId.toUpperCase()}`;
}

const listed = new WeakMap<CopilotSettings, readonly Account[]>();

/** The one from the config, and then the others in the order that they were added. */
export function accountsIn(settings: CopilotSettings): readonly Account[] {
  const accounts = listed.get(settings) ?? describe(settings);
  listed.set(settings, accounts);
  return accounts;
}

export function defaultIdIn(settings: CopilotSettings): string | undefined {
  return settings.defaultAccount ?? accountsIn(settings)[0]?.id;
}

function describe(settings: CopilotSettings): Account[] {
  const { credentialRef, mode } = settings;
  const access = (ref: string, domain: string): Omit<Account, 'id' | 'name' | 'clientId'> => {
    const addresses = addressesOf(domain, settings);
    return { key: JSON.stringify([ref, mode, addresses]), credentialRef: ref, mode, addresses };
  };

  const saved = settings.accounts.map(({ id, domain, clientId, user }) => ({
    id,
    name: user ? user.login + (domain === 'github.com' ? '' : `@${domain}`) : null,
    clientId,
    ...access(credentialRefOf(id), domain),
  }));
  if (credentialRef === undefined) return saved;
  const named = { id: `config:${credentialRef}`, name: credentialRef, clientId: undefined };
  return [{ ...named, ...access(credentialRef, settings.domain) }, ...saved];
}
