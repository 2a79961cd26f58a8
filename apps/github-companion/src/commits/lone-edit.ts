/** The commonest commit, an edit of one plain file, takes one write where building git objects takes three in a row. */
import type { Clients } from '../api/clients.ts';
import { hasStatus } from '../api/errors.ts';
import { once } from '../api/once.ts';
import { howToCheckCommit, type Landed } from './advance.ts';
import { readHead, type Head } from './branch-head.ts';
import type { Change, Push } from './push.ts';
import { putFile, shaIfHolding } from './put-file.ts';

/**
 * Absent when nothing was committed: this is another kind of commit, or it met newer text or a rule of the branch.
 * The general way deals with all three.
 */
export async function commitLoneEdit(
  push: Push,
  parent: Head,
  [change, ...others]: readonly Change[],
  github: Clients,
): Promise<Landed | undefined> {
  if (change?.action !== 'edit' || others.length > 0) return undefined;
  if (change.executable || change.wasExecutable || push.expected_head !== undefined) return undefined;

  const send = (): Promise<string> => putFile(push, change, github);
  try {
    return await once({
      send,
      async find() {
        const head = await readHead(push, github);
        // Of two requests that both expect the old text, only one can succeed.
        return head?.sha === parent.sha ? send() : shaIfHolding(push, head, change, github);
      },
      howToCheck: howToCheckCommit(push, parent),
    });
  } catch (error) {
    if (hasStatus(error, 409) || hasStatus(error, 422)) return undefined;
    throw error;
  }
}
