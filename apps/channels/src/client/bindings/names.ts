/**
 * The ids and credential names that the page makes up. They are random, so that a new binding
 * never picks up the token of a removed one, of another tab's, or of a program in the same environment.
 */
import type { Binding } from '../../contract.ts';

const CREDENTIAL_PREFIX = 'CHANNELS_TOKEN_';

export function newBinding(): Binding {
  return {
    id: `bot-${randomHex()}`,
    platform: 'telegram',
    enabled: false,
    credentialRef: newCredentialRef(),
    owners: [],
    destinations: [],
  };
}

export function newCredentialRef(): string {
  return CREDENTIAL_PREFIX + randomHex().toUpperCase();
}

/** The ids of the other bindings that name the same credential. */
export function sharersOf({ id, credentialRef }: Binding, all: readonly Binding[]): string[] {
  if (credentialRef === undefined) return [];
  return all
    .filter((other) => other.id !== id && other.credentialRef === credentialRef)
    .map((other) => other.id);
}

/** The credential that goes with its binding: one that the page named, and that no other binding uses. */
export function ownCredentialOf(binding: Binding, all: readonly Binding[]): string | undefined {
  const { credentialRef } = binding;
  const isOwn = credentialRef?.startsWith(CREDENTIAL_PREFIX) && sharersOf(binding, all).length === 0;
  return isOwn ? credentialRef : undefined;
}

function randomHex(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(4));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
