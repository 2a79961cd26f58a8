/** Reaches a binding's platform, and learns whose token it has. */
import type { Context } from '@deepseek-ai/cordis';
import { readSecret, safeMessage, type Secret } from '@dsh-tack/credentials';
import { HttpClient } from '@dsh-tack/http';
import type { Binding } from '../contract.ts';
import type { Connection, Platform } from '../platforms/platform.ts';
import { BindingError } from './problems.ts';

export interface Caller {
  readonly ctx: Context;
  readonly binding: Binding;
  readonly platform: Platform;
  readonly owners: () => readonly string[];
}

/** The connection lasts until `use` ends. */
export async function withConnection<Result>(
  { ctx, binding, platform, owners }: Caller,
  signal: AbortSignal,
  use: (connection: Connection) => Result | Promise<Result>,
): Promise<Result> {
  const http = new HttpClient();
  let connection: Connection | undefined;
  try {
    connection = await platform.connect(
      { binding, http, owners, token: () => tokenOf(ctx, binding) },
      signal,
    );
    const { id } = connection.account;
    const { accountId = id } = binding;
    // An iMessage line is a phone number, which people write in many ways.
    if (accountId !== id && platform.userIdOf(accountId) !== id) throw new BindingError('wrong-account', id);
    return await use(connection);
  } finally {
    await Promise.allSettled([connection?.close?.()]);
    await http.close();
  }
}

async function tokenOf(ctx: Context, { credentialRef }: Binding): Promise<Secret> {
  if (credentialRef === undefined) throw new BindingError('no-token');
  const credential = await readSecret(ctx, credentialRef).catch((error: unknown) => {
    throw new BindingError('no-token', safeMessage(error));
  });
  if (credential === undefined) throw new BindingError('no-token', credentialRef);
  return credential.secret;
}
