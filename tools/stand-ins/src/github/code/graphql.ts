/** Refs and blobs in GraphQL, and the commit that GitHub signs. */
import { isUtf8 } from 'node:buffer';
import { canSee, requirePermission } from '../access.ts';
import type { Resolver } from '../area.ts';
import { Refused, type Call } from '../exchange.ts';
import type { Commit } from '../git/objects.ts';
import { canPush, type Repository } from '../world.ts';
import { append, requireRules, requireWorkflowAccess } from './pushing.ts';

const MAX_TEXT_BYTES = 512_000;

interface CommitInput {
  readonly branch: { readonly repositoryNameWithOwner?: string; readonly branchName?: string };
  readonly expectedHeadOid: string;
  readonly message: { readonly headline: string; readonly body?: string };
  readonly fileChanges?: {
    readonly additions?: readonly { readonly path: string; readonly contents: string }[];
    readonly deletions?: readonly { readonly path: string }[];
  };
}

export const codeResolvers: Readonly<Record<string, Resolver>> = {
  'Repository.ref'(repository: Repository, { qualifiedName }: { qualifiedName: string }, call) {
    requirePermission(call, repository, 'contents', 'read');
    const commit = repository.git.resolve(qualifiedName);
    return commit && { name: qualifiedName.replace(/^refs\/\w+\//, ''), target: commitNode(commit) };
  },

  'Repository.object'(
    repository: Repository,
    { expression, oid }: { expression?: string; oid?: string },
    call,
  ) {
    requirePermission(call, repository, 'contents', 'read');
    const { git } = repository;
    const [ref = '', path] = (expression ?? oid ?? '').split(/:(.*)/s);
    const commit = git.resolve(ref);
    if (path === undefined) return commit && commitNode(commit);
    const bytes = git.read(ref, path);
    return bytes && blobNode(bytes);
  },

  'Mutation.createCommitOnBranch'(_root, { input }: { input: CommitInput }, call) {
    const { repositoryNameWithOwner = '', branchName = '' } = input.branch;
    const repository = openForPush(call, repositoryNameWithOwner);
    const { git } = repository;
    const head = git.refs.get(`heads/${branchName}`);
    if (head === undefined) throw new Refused(404, 'Branch not found');
    if (head !== input.expectedHeadOid)
      throw new Refused(
        422,
        `Expected branch to point to "${input.expectedHeadOid}" but it did not. Pull and try again.`,
      );

    const { additions = [], deletions = [] } = input.fileChanges ?? {};
    const paths = [...additions, ...deletions].map(({ path }) => path);
    if (new Set(paths).size < paths.length) throw new Refused(422, 'Paths must be unique');
    requireWorkflowAccess(call, repository, paths);
    requireRules(repository, branchName, { isSigned: true, status: 422 });

    const files = git.files(head);
    for (const { path } of deletions) {
      if (!files.delete(path))
        throw new Refused(422, `A path was requested for deletion which does not exist: ${path}`);
    }
    // The input has no mode, and nothing promises that an old one is kept.
    for (const { path, contents } of additions)
      files.set(path, { mode: '100644', sha: git.objects.writeBlob(Buffer.from(contents, 'base64')) });
    const message = [input.message.headline, input.message.body].filter(Boolean).join('\n\n');
    return { commit: commitNode(append(call, repository, branchName, message, files)) };
  },
};

function openForPush(call: Call, name: string): Repository {
  const repository = call.world.repository(name);
  if (repository === undefined || !canSee(repository, call.caller))
    throw new Refused(404, `Could not resolve to a Repository with the name '${name}'.`);
  if (!canPush(repository, call.caller?.login))
    throw new Refused(403, 'You do not have the correct permissions to execute `CreateCommitOnBranch`');
  requirePermission(call, repository, 'contents', 'write');
  return repository;
}

function commitNode({ sha, tree, message }: Commit): object {
  return { __typename: 'Commit', oid: sha, message, tree: { oid: tree } };
}

function blobNode(bytes: Buffer): object {
  const isBinary = bytes.includes(0);
  // GitHub transcodes other encodings to UTF-8.
  const text = isBinary ? null : bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1', 0, MAX_TEXT_BYTES);
  return {
    __typename: 'Blob',
    byteSize: bytes.length,
    isBinary,
    isTruncated: bytes.length > MAX_TEXT_BYTES,
    text,
  };
}
