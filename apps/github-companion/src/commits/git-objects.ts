/** Makes a commit's objects. They stay out of sight until a branch points to them. */
import type { operations } from '@octokit/openapi-types';
import pMap from 'p-map';
import type { Clients } from '../api/clients.ts';
import { fromGitHub } from '../api/errors.ts';
import { isText } from '../files/blobs.ts';
import type { Head } from './branch-head.ts';
import { AT_A_TIME } from './plan.ts';
import type { Change, Push } from './push.ts';

type NewEntry = operations['git/create-tree']['requestBody']['content']['application/json']['tree'][number];

export async function writeObjects(
  push: Push,
  parent: Head,
  changes: readonly Change[],
  { rest }: Clients,
): Promise<Head> {
  const { owner, repo, message } = push;
  const entryOf = async ({ path, executable, bytes, sha }: Change): Promise<NewEntry> => {
    const entry = { path, type: 'blob', mode: executable ? '100755' : '100644' } as const;
    if (bytes === undefined) return { ...entry, sha };
    if (isText(bytes)) return { ...entry, content: bytes.toString() };
    await rest('POST /repos/{owner}/{repo}/git/blobs', {
      owner,
      repo,
      content: bytes.toString('base64'),
      encoding: 'base64',
    });
    return { ...entry, sha };
  };

  const entries = await pMap(changes, entryOf, AT_A_TIME);
  const { data: made } = await rest('POST /repos/{owner}/{repo}/git/trees', {
    owner,
    repo,
    base_tree: parent.tree,
    tree: entries,
  });
  const tree = fromGitHub(made, 'sha').sha;
  const { data: commit } = await rest('POST /repos/{owner}/{repo}/git/commits', {
    owner,
    repo,
    message,
    tree,
    parents: [parent.sha],
  });
  return { sha: fromGitHub(commit, 'sha').sha, tree };
}
