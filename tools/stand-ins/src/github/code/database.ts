/** The Git database: blobs, trees and commits. */
import { Refused, type Call, type Routes } from '../exchange.ts';
import type { Commit, Entry, GitObjects, Mode } from '../git/objects.ts';
import { timestamp } from '../shapes.ts';
import type { Repository } from '../world.ts';
import { openGitDatabase, requireWorkflowAccess, writeCommit } from './pushing.ts';

const GITHUB_TREE_LIMIT = 100_000;

declare module '../world.ts' {
  interface RepositorySeed {
    /** The entries at which a recursive tree is cut, so that a test needs fewer than GitHub's 100,000. */
    readonly treeLimit?: number;
  }
}

interface NewEntry {
  readonly path: string;
  readonly mode?: Mode;
  readonly sha?: string | null;
  readonly content?: string;
}

export const databaseRoutes: Routes = {
  'GET /repos/{owner}/{repo}/git/blobs/{file_sha}'(call) {
    const sha = call.parameters.file_sha ?? '';
    const bytes = openGitDatabase(call).git.objects.blob(sha);
    if (bytes === undefined) throw new Refused(404, 'Not Found');
    const content = bytes.toString('base64').replace(/.{1,60}/g, '$&\n');
    return { status: 200, body: { sha, size: bytes.length, encoding: 'base64', content } };
  },

  'POST /repos/{owner}/{repo}/git/blobs'(call) {
    const { objects } = openGitDatabase(call).git;
    const { content, encoding = 'utf-8' } = call.body as { content: string; encoding?: string };
    if (encoding !== 'utf-8' && encoding !== 'base64') throw new Refused(422, 'encoding is not supported');
    return { status: 201, body: { sha: objects.writeBlob(Buffer.from(content, encoding)) } };
  },

  'GET /repos/{owner}/{repo}/git/trees/{tree_sha}'(call) {
    const repository = openGitDatabase(call);
    const { git, defaultBranch } = repository;
    const name = call.parameters.tree_sha ?? '';
    const sha = git.objects.trees.has(name)
      ? name
      : git.resolve(name === 'HEAD' ? defaultBranch : name)?.tree;
    if (sha === undefined) throw new Refused(404, 'Not Found');
    return { status: 200, body: treeShape(repository, sha, call.url.searchParams.has('recursive')) };
  },

  'POST /repos/{owner}/{repo}/git/trees'(call) {
    const repository = openGitDatabase(call);
    const { objects } = repository.git;
    const { tree, base_tree } = call.body as { tree: NewEntry[]; base_tree?: string };
    if (base_tree !== undefined && !objects.trees.has(base_tree))
      throw new Refused(422, 'base_tree is not a valid tree oid');
    if (tree.length === 0) throw new Refused(422, 'Invalid tree info');
    const paths = tree.map(({ path }) => path);
    requireWorkflowAccess(call, repository, paths);

    const files = objects.filesOf(base_tree);
    for (const entry of tree) put(entry, files, objects);
    return { status: 201, body: treeShape(repository, objects.writeTree(files), false) };
  },

  'GET /repos/{owner}/{repo}/git/commits/{commit_sha}'(call) {
    const commit = openGitDatabase(call).git.objects.commits.get(call.parameters.commit_sha ?? '');
    if (commit === undefined) throw new Refused(404, 'Not Found');
    return { status: 200, body: gitCommitShape(call, commit) };
  },

  'POST /repos/{owner}/{repo}/git/commits'(call) {
    const { objects } = openGitDatabase(call).git;
    const {
      message,
      tree,
      parents = [],
    } = call.body as { message: string; tree: string; parents?: string[] };
    if (!objects.trees.has(tree)) throw new Refused(422, 'Tree SHA does not exist');
    if (!parents.every((parent) => objects.commits.has(parent)))
      throw new Refused(422, 'Parent SHA does not exist or is not a commit object');
    return { status: 201, body: gitCommitShape(call, writeCommit(call, { message, tree, parents })) };
  },
};

export function gitCommitShape({ world, parameters }: Call, commit: Commit): object {
  const { sha, message, tree, parents, author, time } = commit;
  const person = { name: author ?? 'unknown', date: timestamp(time) };
  return {
    ...{ sha, message, author: person, committer: person, tree: { sha: tree } },
    parents: parents.map((parent) => ({ sha: parent })),
    html_url: [world.urls.web, parameters.owner, parameters.repo, 'commit', sha].join('/'),
  };
}

/** Whatever was at the path or below it is replaced. */
function put({ path, mode, sha, content }: NewEntry, files: Map<string, Entry>, objects: GitObjects): void {
  const steps = path.split('/');
  if (steps.some((step) => /^(?:\.{0,2}|\.git)$/i.test(step)))
    throw new Refused(422, 'tree.path contains a malformed path component');
  if (mode === undefined) throw new Refused(422, 'Must supply a valid tree.mode');
  if ((sha === undefined) === (content === undefined))
    throw new Refused(
      422,
      'Must supply either tree.sha or tree.content. Request will be rejected if both are present.',
    );

  const replaced = [...files.keys().filter((name) => name === path || name.startsWith(`${path}/`))];
  const isBelowFile = steps.some((_step, count) => files.has(steps.slice(0, count).join('/')));
  if (isBelowFile || (sha === null && replaced.length === 0))
    throw new Refused(422, 'GitRPC::BadObjectState');
  for (const name of replaced) files.delete(name);
  if (sha === null) return;

  const id = sha ?? objects.writeBlob(content ?? '');
  if (mode !== '160000' && objects.raw.get(id)?.type !== typeOf(mode))
    throw new Refused(422, `tree.sha ${id} is not a valid ${typeOf(mode)}`);
  if (mode !== '040000') files.set(path, { mode, sha: id });
  else for (const [name, entry] of objects.filesOf(id)) files.set(`${path}/${name}`, entry);
}

function treeShape({ git: { objects }, seed }: Repository, sha: string, isRecursive: boolean): object {
  const entries = [...(isRecursive ? objects.walk(sha) : (objects.trees.get(sha) ?? []))];
  const limit = (isRecursive ? seed.treeLimit : undefined) ?? GITHUB_TREE_LIMIT;
  const tree = entries.slice(0, limit).map(([path, entry]) => ({
    path,
    ...entry,
    type: typeOf(entry.mode),
    size: objects.blob(entry.sha)?.length,
  }));
  return { sha, tree, truncated: entries.length > limit };
}

function typeOf(mode: Mode): string {
  if (mode === '040000') return 'tree';
  return mode === '160000' ? 'commit' : 'blob';
}
