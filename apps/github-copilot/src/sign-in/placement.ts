/** Which account a granted token belongs to. One GitHub user is one account, and an account never changes user. */
import { createHash, randomBytes } from 'node:crypto';
import type { SavedAccount } from '../accounts/account.ts';
import type { SignInOutcome } from '../accounts/contract.ts';

export interface Placement {
  readonly account: SavedAccount;
  readonly outcome: SignInOutcome;
}

/** `meant` is the account that the user asked to authorise again. */
export function placeGrant(
  granted: Omit<SavedAccount, 'id'>,
  saved: readonly SavedAccount[],
  meant: SavedAccount | undefined,
): Placement {
  const { domain, user } = granted;
  const sameUser = (known: SavedAccount): boolean => known.domain === domain && known.user?.id === user?.id;
  const known = user && [meant ?? [], saved].flat().find(sameUser);
  const id = (known ?? (meant?.user ? undefined : meant))?.id ?? newId(granted);
  const account = { id, ...granted };
  if (meant !== undefined) return { account, outcome: id === meant.id ? 'renewed' : 'other-user' };
  return { account, outcome: known ? 'renewed' : 'added' };
}

/** A user who is removed and added again gets the same id, and so the same sessions, folders and credits. */
function newId({ domain, user }: Omit<SavedAccount, 'id'>): string {
  const seed = user ? `${domain}/${user.id}` : randomBytes(16);
  // The leading letter keeps the id text in a YAML file.
  return `a${createHash('sha256').update(seed).digest('hex').slice(0, 10)}`;
}
