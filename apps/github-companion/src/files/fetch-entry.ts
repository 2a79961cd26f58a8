/** Fetches whatever is at a path. One request serves all but a file over 1 MB. */
import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import type { Clients } from '../api/clients.ts';
import { fromGitHub, hasStatus, NotGitHub, Refusal } from '../api/errors.ts';
import type { Schemas } from '../api/schemas.ts';
import { fullName } from '../tools/arguments.ts';
import { blobSha } from './blobs.ts';
import { withLongerRef, type Location } from './location.ts';
import { defaultBranchOf, missingPath, missingRef } from './missing.ts';

/** What the HTTP client takes in one reply. */
const MAX_READ_BYTES = 16 * 1024 * 1024;

type Described =
  | Schemas['content-symlink' | 'content-submodule']
  | (Omit<Schemas['content-tree'], 'type'> & { readonly type: 'file' | 'dir' });

export type Entry = { readonly path: string } & (
  | { readonly type: 'bytes'; readonly bytes: Buffer; readonly link_to: string | undefined }
  | { readonly type: 'directory'; readonly items: Schemas['content-directory'] }
  | { readonly type: 'too-large'; readonly size: number; readonly sha: string }
  | Schemas['content-symlink' | 'content-submodule']
);

export async function fetchEntry(location: Location, github: Clients): Promise<Entry> {
  try {
    return await readEntry(location, github);
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
    const { path, ref } = location;
    if (/repository is empty/i.test(error.message))
      throw new Refusal(404, `${fullName(location)} has no commits, and so no files.`);
    if (ref !== undefined && /no commit found/i.test(error.message)) {
      const meant = await withLongerRef(location, github);
      if (meant) return fetchEntry(meant, github);
      throw await missingRef(location, ref, github);
    }
    const defaultBranch = await defaultBranchOf(location, github);
    throw missingPath(location, path, ref ?? defaultBranch);
  }
}

/** Only the object form shows that a link was followed. The raw form gives what that one leaves out. */
async function readEntry(location: Location, github: Clients): Promise<Entry> {
  const { path } = location;
  let link_to: string | undefined;
  for (const form of ['object+json', 'v3.raw']) {
    const reply = await fetchAs(`application/vnd.github.${form}`, location, github);
    if (Buffer.isBuffer(reply)) return { type: 'bytes', path, bytes: reply, link_to };
    if (Array.isArray(reply)) return { type: 'directory', path, items: reply };
    if (reply.type === 'symlink' || reply.type === 'submodule') return { ...reply, path };
    if (reply.entries)
      return { type: 'directory', path, items: reply.entries as Schemas['content-directory'] };
    if (reply.size > MAX_READ_BYTES) return { type: 'too-large', path, size: reply.size, sha: reply.sha };

    link_to = reply.path === path ? undefined : reply.path;
    const bytes = Buffer.from(reply.content ?? '', 'base64');
    if (blobSha(bytes) === reply.sha) return { type: 'bytes', path, bytes, link_to };
  }
  throw new NotGitHub();
}

async function fetchAs(
  accept: string,
  location: Location,
  { rest }: Clients,
): Promise<Buffer | Described | Schemas['content-directory']> {
  const { data, headers } = await rest('GET /repos/{owner}/{repo}/contents/{path}', {
    ...location,
    headers: { accept },
    // GitHub labels even an image as UTF-8, and Octokit would decode it.
    request: { parseSuccessResponseBody: false },
  });
  const bytes = await buffer(data as unknown as ReadableStream);
  await setImmediate();
  const mediaType = headers['content-type'] ?? '';
  if (mediaType.startsWith('text/html')) throw new NotGitHub();
  if (!/^application\/(?:json|vnd\.github\.object)/.test(mediaType)) return bytes;
  const described = JSON.parse(bytes.toString()) as Described | Schemas['content-directory'];
  return Array.isArray(described) ? described : fromGitHub(described, 'type');
}
