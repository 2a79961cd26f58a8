/** An empty repository takes no git objects. Only writing one file can start it, so one of the caller's own goes first. */
import type { Clients } from '../api/clients.ts';
import { once } from '../api/once.ts';
import type { Landed } from './advance.ts';
import { readHead } from './branch-head.ts';
import type { Change, Push } from './push.ts';
import { putFile, shaIfHolding } from './put-file.ts';

/** That request takes no mode, and a workflow would run before the other files are there. */
export function firstFileOf(changes: readonly Change[]): Change | undefined {
  return changes.find(({ path, executable }) => !executable && !path.startsWith('.github/')) ?? changes[0];
}

export function commitFirst(push: Push, change: Change, github: Clients): Promise<Landed> {
  return once({
    send: () => putFile(push, change, github),
    find: async () => shaIfHolding(push, await readHead(push, github), change, github),
    howToCheck: 'Repeat the call: it leaves out the files that are already there.',
  });
}
