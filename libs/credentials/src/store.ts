/** The host's credential store. Settings hold a reference to an entry, never its value. */
import type { Context } from '@deepseek-ai/cordis';
import type { CredentialProvider, CredentialRef } from '@deepseek-ai/dsh-credentials';
import { unquoted } from './pasted.ts';
import { holdsSecret } from './scrub.ts';
import { Secret } from './secret.ts';

export interface Credential {
  readonly secret: Secret;
  /** The layer that supplied it: `env`, `file`, `project-env` or `user-env`. */
  readonly source: string;
}

/** All that a page may learn about a secret. */
export interface SecretStatus {
  readonly configured: boolean;
  readonly source: string | null;
  readonly writable: boolean;
}

/** A GitHub token is a valid variable name too, and is often pasted where its name belongs. */
export function isCredentialRef(text: string): boolean {
  return /^[A-Za-z_]\w*$/.test(text) && !holdsSecret(text);
}

/** Call this for each operation and keep the result no longer, so that rotation needs no restart. */
export async function readSecret(ctx: Context, ref: string): Promise<Credential | undefined> {
  const found = await storeOf(ctx).resolve(checked(ref));
  const value = unquoted(found?.value ?? '');
  return found && value ? { secret: new Secret(value), source: found.source } : undefined;
}

export async function describeSecret(ctx: Context, ref: string): Promise<SecretStatus> {
  const { configured, source, writable } = await storeOf(ctx).describe(checked(ref));
  return { configured, source: source ?? null, writable };
}

export async function storeSecret(ctx: Context, ref: string, secret: Secret): Promise<void> {
  await storeOf(ctx).set(checked(ref), secret.reveal());
}

export async function removeSecret(ctx: Context, ref: string): Promise<void> {
  await storeOf(ctx).unset(checked(ref));
}

function storeOf(ctx: Context): CredentialProvider {
  const store = ctx.get('credentials');
  if (store === undefined)
    throw new Error('This DSH profile has no credential store. Enable its credentials row.');
  return store;
}

function checked(ref: string): CredentialRef {
  if (!isCredentialRef(ref)) {
    throw new Error('A credential reference is a name such as GITHUB_TOKEN. Give the name, not the token.');
  }
  return ref as CredentialRef;
}
