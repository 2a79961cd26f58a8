/** Repository contents, with GitHub's rules for media types, sizes, links and submodules. */
import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { openRepository } from '../access.ts';
import { Refused, type Reply, type Routes } from '../exchange.ts';
import type { Git } from '../git/git.ts';
import type { Entry } from '../git/objects.ts';

const MAX_INLINE_BYTES = 1024 * 1024;
const MAX_BYTES = 100 * MAX_INLINE_BYTES;
const MAX_LISTED = 1000;
const OBJECT = { 'content-type': 'application/vnd.github.object+json; charset=utf-8' };

type FileSeed =
  Uint8Array | { readonly link: string } | { readonly submodule: string; readonly commit: string };
type Files = ReadonlyMap<string, FileSeed>;
type Describe = (path: string) => object;

export const contentRoutes: Routes = {
  'GET /repos/{owner}/{repo}/contents/{path}'(call) {
    const { git, defaultBranch, fullName } = openRepository(call, 'contents');
    const ref = call.url.searchParams.get('ref') ?? defaultBranch;
    if (git.refs.size === 0) throw new Refused(404, 'This repository is empty.');
    if (!git.resolve(ref)) throw new Refused(404, `No commit found for the ref ${ref}`);

    const files = new Map(
      git
        .files(ref)
        .entries()
        .map(([path, entry]) => [path, fileOf(git, path, entry)]),
    );
    const describe: Describe = (path) =>
      entryShape(`${call.world.urls.api}/repos/${fullName}/contents`, path, files.get(path));
    const path = followed(files, call.parameters.path ?? '');
    const file = files.get(path);
    if (file === undefined) return directoryReply(files, path, call.accept, describe);
    if (isRegular(file)) return fileReply(Buffer.from(file), call.accept, () => describe(path));
    const details =
      'link' in file ? { target: file.link } : { type: 'submodule', submodule_git_url: file.submodule };
    return { status: 200, body: { ...describe(path), ...details } };
  },
};

function fileOf(git: Git, path: string, { mode, sha }: Entry): FileSeed {
  const bytes = git.objects.blob(sha);
  if (bytes === undefined) return { submodule: git.submoduleUrls.get(path) ?? '', commit: sha };
  return mode === '120000' ? { link: bytes.toString() } : bytes;
}

/** Only a link to a regular file is followed. */
function followed(files: Files, path: string): string {
  const file = files.get(path);
  if (file === undefined || isRegular(file) || !('link' in file)) return path;
  const target = posix.join(posix.dirname(path), file.link);
  return isRegular(files.get(target)) ? target : path;
}

function fileReply(bytes: Buffer, accept: string, describe: () => object): Reply {
  const isInline = bytes.length <= MAX_INLINE_BYTES;
  if (bytes.length > MAX_BYTES || (!isInline && !/\.(?:raw|object)/.test(accept))) {
    const errors = [{ resource: 'Blob', field: 'data', code: 'too_large' }];
    throw new Refused(403, 'The requested blob is too large to fetch via the API', { errors });
  }
  if (accept.includes('.raw'))
    return { status: 200, headers: { 'content-type': `${accept}; charset=utf-8` }, body: bytes };
  const content = isInline
    ? { encoding: 'base64', content: bytes.toString('base64').replace(/.{1,60}/g, '$&\n') }
    : { encoding: 'none', content: '' };
  return {
    status: 200,
    headers: accept.includes('.object') ? OBJECT : {},
    body: { ...describe(), ...content },
  };
}

function directoryReply(files: Files, path: string, accept: string, describe: Describe): Reply {
  const prefix = path === '' ? '' : `${path}/`;
  const below = files.keys().filter((name) => name.startsWith(prefix));
  const children = new Set(below.map((name) => prefix + name.slice(prefix.length).replace(/\/.*/s, '')));
  if (children.size === 0) throw new Refused(404, 'Not Found');
  const entries = [...children].sort().slice(0, MAX_LISTED).map(describe);
  if (accept.includes('.object'))
    return { status: 200, headers: OBJECT, body: { ...describe(path), entries } };
  return { status: 200, body: entries };
}

/** An entry as a listing gives it, in which a submodule has the type `file`. Without a file, it is a directory. */
function entryShape(contentsUrl: string, path: string, file: FileSeed | undefined): object {
  const url = `${contentsUrl}/${encodeURI(path)}`;
  const common = {
    name: posix.basename(path),
    path,
    url,
    git_url: null,
    html_url: null,
    _links: { self: url, git: null, html: null },
  };
  const withoutBytes = { ...common, size: 0, download_url: null };
  if (file === undefined) return { ...withoutBytes, type: 'dir', sha: blobSha(Buffer.from(path)) };
  if (!isRegular(file) && 'submodule' in file) return { ...withoutBytes, type: 'file', sha: file.commit };
  const bytes = Buffer.from(isRegular(file) ? file : file.link);
  return {
    ...common,
    type: isRegular(file) ? 'file' : 'symlink',
    size: bytes.length,
    sha: blobSha(bytes),
    download_url: url,
  };
}

function isRegular(file: FileSeed | undefined): file is Uint8Array {
  return ArrayBuffer.isView(file);
}

function blobSha(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
