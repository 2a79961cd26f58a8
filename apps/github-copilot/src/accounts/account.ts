/** The accounts that the settings describe. An account names its secret and never holds it. */
import type { CopilotSettings } from '../settings.ts';
import { addressesOf, type Addresses } from './addresses.ts';

export type SavedAccount = CopilotSettings['accounts'][number];

export interface Account {
  readonly id: string;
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

/** The first is the one that turns use. */
export function accountsIn(settings: CopilotSettings): Account[] {
  const { credentialRef, mode } = settings;
  const account = (id: string, ref: string, domain: string, clientId?: string): Account => {
    const addresses = addressesOf(domain, settings);
    const key = JSON.stringify([ref, mode, addresses]);
    return { id, key, credentialRef: ref, clientId, mode, addresses };
  };

  const saved = settings.accounts.map(({ id, domain, clientId }) =>
    account(id, credentialRefOf(id), domain, clientId),
  );
  if (credentialRef === undefined) return saved;
  return [account(`config:${credentialRef}`, credentialRef, settings.domain), ...saved];
}
