/** An empty repository takes no git objects. Only writing one file can start it, so one of the caller's own goes first. */
import type { Clients } from '../api/clients.ts';
import { UnconfirmedWrite } from '../api/errors.ts';
import { confirmed, once } from '../api/once.ts';
import { Tree } from '../files/tree.ts';
import type { Landed } from './advance.ts';
import { readHead } from './branch-head.ts';
import type { Change, Push } from './push.ts';

/** That request takes no mode, and a workflow would run before the other files are there. */
export function firstFileOf(changes: readonly Change[]): Change | undefined {
  return changes.find(({ path, executable }) => !executable && !path.startsWith('.github/')) ?? changes[0];
}

export function commitFirst(push: Push, { path, bytes, sha }: Change, github: Clients): Promise<Landed> {
  const { owner, repo, branch, message } = push;
  return once({
    async send() {
      const content = bytes?.toString('base64') ?? '';
      const { data } = await github.rest('PUT /repos/{owner}/{repo}/contents/{path}', {
        owner,
        repo,
        path,
        branch,
        message,
        content,
      });
      const made =
        confirmed(data, 'commit').commit.sha ?? (await readHead(push, github).catch(() => undefined))?.sha;
      if (made === undefined) throw new UnconfirmedWrite();
      return made;
    },
    async find() {
      const head = await readHead(push, github);
      const entry = head && (await (await Tree.read(push, head.tree, github)).entry(path));
      return entry?.sha === sha ? head?.sha : undefined;
    },
    howToCheck: 'Repeat the call: it leaves out the files that are already there.',
  });
}
