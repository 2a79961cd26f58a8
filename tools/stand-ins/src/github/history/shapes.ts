/** A commit as it is in a list. Every one is signed, which is most of its size. */
import { gitCommitShape } from '../code/database.ts';
import type { Call } from '../exchange.ts';
import type { Commit } from '../git/objects.ts';
import { userShape } from '../shapes.ts';

const SIGNATURE = `-----BEGIN PGP SIGNATURE-----\n\n${'wsFcBAABCAAQBQJn'.repeat(48)}\n-----END PGP SIGNATURE-----\n`;

export function commitShape(call: Call, commit: Commit): object {
  const { sha, parents, message } = commit;
  const verification = { verified: true, reason: 'valid', signature: SIGNATURE, payload: message };
  const account = userShape(call.world, commit.author);
  return {
    ...{ sha, author: account, committer: account, parents: parents.map((parent) => ({ sha: parent })) },
    commit: { ...gitCommitShape(call, commit), verification },
  };
}
