/** Fetches a gist, and the whole of a file that GitHub sent only the start of. */
import { isUtf8 } from 'node:buffer';
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { Refusal, unlessMissing } from '../api/errors.ts';

/** Beyond this, GitHub serves a file only to git. */
const MAX_RAW_BYTES = 10 * 1024 * 1024;

/** Also takes a gist's URL. */
export const gistIdField = z
  .string()
  .trim()
  .overwrite((given) => /\/([\da-f]{20,32})(?:\.git)?(?:[/#?]|$)/i.exec(given)?.[1] ?? given)
  .regex(/^[\da-f]{1,32}$/i, "Give the gist's id or its URL");

export interface GistFile {
  readonly name: string;
  readonly size: number;
  /** Absent for a binary file. */
  readonly text: string | undefined;
  /** `text` is only its start, and may be empty. */
  readonly isTruncated: boolean;
  readonly rawUrl: string | undefined;
}

export interface Gist {
  readonly id: string;
  readonly url: string | undefined;
  readonly owner: string | undefined;
  readonly isPublic: boolean | undefined;
  readonly description: string;
  readonly files: readonly GistFile[];
  /** GitHub lists only the first 300. */
  readonly hasMoreFiles: boolean;
}

export async function fetchGist(id: string, { rest }: GitHub): Promise<Gist> {
  const { data } = (await unlessMissing(rest('GET /gists/{gist_id}', { gist_id: id }))) ?? {};
  if (data === undefined) throw new Refusal(404, `There is no gist ${id}. Check its id.`);
  const files = Object.entries(data.files ?? {}).map(([name, file]) => ({
    name,
    size: file?.size ?? 0,
    text: file?.encoding === 'base64' ? undefined : (file?.content ?? ''),
    isTruncated: file?.truncated === true || file?.content === undefined,
    rawUrl: file?.raw_url,
  }));
  return {
    ...{ id, files, url: data.html_url, owner: data.owner?.login, isPublic: data.public },
    description: data.description ?? '',
    hasMoreFiles: data.truncated === true,
  };
}

/** Gives the file back as it was when GitHub does not serve the rest. The raw address gets no token. */
export async function completed(file: GistFile, { http, signal, settings }: GitHub): Promise<GistFile> {
  const { isTruncated, rawUrl, size } = file;
  if (!isTruncated || rawUrl === undefined || size > MAX_RAW_BYTES) return file;
  const reply = await http.request(rawUrl, { signal, timeoutMs: settings.requestTimeoutMs });
  const bytes = Buffer.from(await reply.arrayBuffer());
  // A private server answers with its sign-in page.
  if (!reply.ok || bytes.length !== size) return file;
  return { ...file, isTruncated: false, text: isUtf8(bytes) ? bytes.toString() : undefined };
}
