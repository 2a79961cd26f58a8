/** Fetches whatever is at a path. One request serves a file, as raw bytes, and anything else, as JSON. */
import { buffer } from 'node:stream/consumers';
import { HttpFailure } from '@dsh-tack/http';
import type { GitHub } from '../api/connector.ts';
import { fromGitHub, hasStatus, NotGitHub, Refusal } from '../api/errors.ts';
import type { Schemas } from '../api/schemas.ts';
import { fullName, type Repository } from '../tools/arguments.ts';

export interface Location extends Repository {
  readonly path: string;
  readonly ref?: string;
}

export type Entry =
  | { readonly type: 'bytes'; readonly bytes: Buffer }
  | { readonly type: 'directory'; readonly items: Schemas['content-directory'] }
  | Schemas['content-file' | 'content-symlink' | 'content-submodule'];

export async function fetchEntry(location: Location, github: GitHub): Promise<Entry> {
  try {
    return await fetchAs('application/vnd.github.v3.raw', location, github);
  } catch (error) {
    // This form gives the size and SHA of a large file, and leaves out its content.
    if (error instanceof HttpFailure && error.kind === 'too-large') {
      return fetchAs('application/vnd.github.object+json', location, github);
    }
    throw hasStatus(error, 404) ? await whatIsMissing(error, location, github) : error;
  }
}

async function fetchAs(accept: string, location: Location, { rest }: GitHub): Promise<Entry> {
  const { data, headers } = await rest('GET /repos/{owner}/{repo}/contents/{path}', {
    ...location,
    headers: { accept },
    // GitHub labels even an image as UTF-8, and Octokit would decode it.
    request: { parseSuccessResponseBody: false },
  });
  const bytes = await buffer(data as unknown as ReadableStream);
  const mediaType = headers['content-type'] ?? '';
  if (mediaType.startsWith('text/html')) throw new NotGitHub();
  if (!/^application\/(?:json|vnd\.github\.object)/.test(mediaType)) return { type: 'bytes', bytes };

  const described = JSON.parse(bytes.toString()) as Schemas['content-directory'] | Entry;
  if (Array.isArray(described)) return { type: 'directory', items: described };
  fromGitHub(described, 'type');
  const isInline = described.type === 'file' && described.encoding === 'base64';
  return isInline ? { type: 'bytes', bytes: Buffer.from(described.content, 'base64') } : described;
}

/** GitHub answers 404 for a missing repository, ref or path alike. If it is the repository, this throws. */
async function whatIsMissing(said: Refusal, location: Location, { rest }: GitHub): Promise<Refusal> {
  const { owner, repo, path, ref } = location;
  const { default_branch } = (await rest('GET /repos/{owner}/{repo}', { owner, repo })).data;
  const name = fullName(location);
  if (/repository is empty/i.test(said.message))
    return new Refusal(404, `${name} has no commits, and so no files.`);
  if (ref !== undefined && /no commit found/i.test(said.message)) {
    return new Refusal(
      404,
      `${name} has no branch, tag or commit "${ref}". Its default branch is ${default_branch}.`,
    );
  }
  return new Refusal(
    404,
    `${name} has no "${path}" at ${ref ?? default_branch}. Paths are case-sensitive: list the parent directory.`,
  );
}
