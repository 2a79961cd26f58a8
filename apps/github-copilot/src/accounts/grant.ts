/** What GitHub granted, and how it is kept: the bare token, or JSON when it expires and can be refreshed. */
import type { Context } from '@deepseek-ai/cordis';
import * as z from 'zod';
import { readSecret, Secret, storeSecret } from '@dsh-tack/credentials';
import { isLaterJson } from '@dsh-tack/evidence';
import { ModelFailure } from '@dsh-tack/host';

const FORMAT = 1;

export interface Grant {
  readonly token: Secret;
  readonly refresh?: { readonly token: Secret; readonly expiresAt: number };
}

/** Anything else could not be sent in a header. */
export const tokenField = z
  .string()
  .regex(/^[!-~]+$/)
  .transform((value) => new Secret(value));

const refreshable = z.object({
  token: tokenField,
  refresh: z.object({ token: tokenField, expiresAt: z.number() }),
});

export function storeGrant(ctx: Context, ref: string, { token, refresh }: Grant): Promise<void> {
  if (refresh === undefined) return storeSecret(ctx, ref, token);
  const plain = {
    format: FORMAT,
    token: token.reveal(),
    refresh: { ...refresh, token: refresh.token.reveal() },
  };
  return storeSecret(ctx, ref, new Secret(JSON.stringify(plain)));
}

/** Gives nothing for a secret that is missing or is no token. */
export async function readGrant(ctx: Context, ref: string): Promise<Grant | undefined> {
  const text = (await readSecret(ctx, ref))?.secret.reveal() ?? '';
  const isJson = text.startsWith('{');
  if (isJson && isLaterJson(text, FORMAT)) {
    throw new ModelFailure({
      code: 'INVALID_CREDENTIAL',
      message: `The credential ${ref} was stored by a later release. Update the plugin, or sign in again.`,
    });
  }
  try {
    return isJson ? refreshable.parse(JSON.parse(text)) : { token: tokenField.parse(text) };
  } catch {
    return undefined;
  }
}
