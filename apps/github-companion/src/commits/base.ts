/** What a commit builds on, read in one round trip. Whatever was read by the branch's name is checked by its SHA. */
import { setImmediate } from 'node:timers/promises';
import type { Clients } from '../api/clients.ts';
import { fromGitHub, hasStatus } from '../api/errors.ts';
import { blobSha } from '../files/blobs.ts';
import { defaultBranchOf } from '../files/missing.ts';
import { Tree } from '../files/tree.ts';
import { fullName } from '../tools/arguments.ts';
import { readHead, type Head } from './branch-head.ts';
import { refused, type Branch } from './push.ts';

const MAX_TEXTS_A_QUERY = 100;

export interface Base {
  readonly head: Head;
  readonly tree: Tree;
  read(sha: string): Promise<Buffer>;
}

interface Glance {
  readonly head: Head | undefined;
  readonly texts: readonly Buffer[];
}

type Texts = Record<`file${number}`, { text?: string | null } | null>;
type GlanceReply = Texts & { ref: { target: { oid: string; tree: { oid: string } } | null } | null };

/** Absent for a repository with no commits. `edited` are the paths whose text will be needed. */
export async function readBase(
  target: Branch,
  edited: readonly string[],
  github: Clients,
): Promise<Base | undefined> {
  const [named, { head, texts }] = await Promise.all([
    Tree.read(target, target.branch, github).catch((error: unknown) => {
      if (hasStatus(error, 404)) return 'missing';
      if (hasStatus(error, 409)) return 'empty';
      throw error;
    }),
    glance(target, edited.slice(0, MAX_TEXTS_A_QUERY), github),
  ]);
  if (head === undefined) {
    if (named === 'empty') return undefined;
    const name = await defaultBranchOf(target, github);
    // Only a repository with no commits lacks its default branch.
    if (name === target.branch) return undefined;
    throw refused(
      `${fullName(target)} has no branch "${target.branch}". Its default branch is ${name}; github_create_branch makes a new one.`,
      404,
    );
  }

  // The branch can move between two reads, and a tag can have its name.
  const isCurrent = named instanceof Tree && [head.sha, head.tree].includes(named.sha);
  await setImmediate();
  const known = new Map(texts.map((bytes) => [blobSha(bytes), bytes]));
  return {
    head,
    tree: isCurrent ? named : await Tree.read(target, head.tree, github),
    read: async (sha) => known.get(sha) ?? readBlob(target, sha, github),
  };
}

/** GraphQL gives the head and many texts in one request. It only saves time: REST reads, or explains, what it fails to give. */
async function glance(target: Branch, paths: readonly string[], github: Clients): Promise<Glance> {
  const reply = paths.length > 0 ? await queryTexts(target, paths, github).catch(() => undefined) : undefined;
  const commit = reply?.ref?.target;
  return {
    head: commit ? { sha: commit.oid, tree: commit.tree.oid } : await readHead(target, github),
    texts: paths.map((_path, index) => Buffer.from(reply?.[`file${index}`]?.text ?? '')),
  };
}

async function queryTexts(
  { owner, repo, branch }: Branch,
  paths: readonly string[],
  { query }: Clients,
): Promise<GlanceReply | null> {
  const ref = `refs/heads/${branch}`;
  const files = Object.fromEntries(paths.map((path, index) => [`file${index}`, `${ref}:${path}`]));
  const names = Object.keys(files);
  const { data } = await query<{ repository: GlanceReply | null }>(
    `query ($owner: String!, $repo: String!, $ref: String!, ${names.map((name) => `$${name}: String!`).join(', ')}) {
      repository(owner: $owner, name: $repo) {
        nameWithOwner
        ref(qualifiedName: $ref) { target { oid ... on Commit { tree { oid } } } }
        ${names.map((name) => `${name}: object(expression: $${name}) { ... on Blob { text } }`).join('\n')}
      }
    }`,
    { owner, repo, ref, ...files },
  );
  return data.repository;
}

async function readBlob({ owner, repo }: Branch, file_sha: string, { rest }: Clients): Promise<Buffer> {
  const { data } = await rest('GET /repos/{owner}/{repo}/git/blobs/{file_sha}', { owner, repo, file_sha });
  await setImmediate();
  return Buffer.from(fromGitHub(data, 'content').content, 'base64');
}
