/** Whose token it is. iLink has no call that tells. */
import { createHash } from 'node:crypto';
import type { Secret } from '@dsh-tack/credentials';
import { BindingError } from '../../bindings/problems.ts';

/**
 * Tokens are seen to start with the bot's id and a colon, though nothing promises it.
 * Any other token is taken to be that of `knownId`, or else of an account of its own.
 */
export function accountIdOf(token: Secret, knownId: string | undefined): string {
  const text = token.reveal();
  // No header could carry it.
  if (/[^!-~]/.test(text)) throw new BindingError('bad-token');
  const named = /^([\w-]+@im\.bot):./.exec(text)?.[1];
  return named ?? knownId ?? `bot-${createHash('sha256').update(text).digest('hex').slice(0, 12)}`;
}
