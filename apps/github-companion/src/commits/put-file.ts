/** Commits one file with one request, which takes no mode and no expected head. */
import type { Clients } from '../api/clients.ts';
import { UnconfirmedWrite } from '../api/errors.ts';
import { confirmed } from '../api/once.ts';
import { blobSha } from '../files/blobs.ts';
import { Tree } from '../files/tree.ts';
import { readHead, type Head } from './branch-head.ts';
import type { Change, Push } from './push.ts';

/** Gives the commit's SHA. GitHub refuses unless the path holds the change's `original`, or nothing if it has none. */
export async function putFile(
  push: Push,
  { path, bytes, original }: Change,
  github: Clients,
): Promise<string> {
  const { owner, repo, branch, message } = push;
  const { data } = await github.rest('PUT /repos/{owner}/{repo}/contents/{path}', {
    ...{ owner, repo, path, branch, message },
    content: bytes?.toString('base64') ?? '',
    ...(original && { sha: blobSha(original) }),
  });
  const made =
    confirmed(data, 'commit').commit.sha ?? (await readHead(push, github).catch(() => undefined))?.sha;
  if (made === undefined) throw new UnconfirmedWrite();
  return made;
}

/** For a lost reply: the head's SHA, if the change is in it. */
export async function shaIfHolding(
  push: Push,
  head: Head | undefined,
  { path, sha }: Change,
  github: Clients,
): Promise<string | undefined> {
  const entry = head && (await (await Tree.read(push, head.tree, github)).entry(path));
  return entry?.sha === sha ? head?.sha : undefined;
}
