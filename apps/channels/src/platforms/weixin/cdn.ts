/** Files on Weixin's CDN, each under an AES-128-ECB key of its own. The token is never sent there. */
import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import { HttpFailure } from '@dsh-tack/http';
import type { Binding } from '../../contract.ts';
import { fetchFile } from '../file-bytes.ts';
import { PlatformError, transportErrorOf } from '../platform-error.ts';
import type { Access } from '../platform.ts';
import { apiUrlOf, cdnUrlOf, withinService } from './addresses.ts';
import { BLOCK_BYTES, decrypted, encrypted, md5Of } from './cipher.ts';
import type { BotClient } from './client.ts';
import { statusErrorOf } from './errors.ts';
import { answerTo } from './wire.ts';

const TRANSFER_TIMEOUT_MS = 300_000;
const MAX_REDIRECTS = 3;

/** These differ from the types of items. */
const UPLOAD_TYPES = { image: 1, video: 2, file: 3 } as const;

const uploadPlace = z.object({ upload_param: z.string().optional(), upload_full_url: z.string().optional() });

export interface Stored {
  readonly parameter?: string | undefined;
  readonly url?: string | undefined;
  /** Some images are not encrypted. */
  readonly hexKey?: string | undefined;
}

export interface Upload {
  readonly kind: keyof typeof UPLOAD_TYPES;
  readonly userId: string;
  readonly data: Uint8Array;
}

export interface Uploaded {
  readonly parameter: string;
  readonly hexKey: string;
  readonly paddedSize: number;
}

export function refOf(stored: Stored): string {
  return JSON.stringify(stored);
}

export async function download(
  { binding, http }: Access,
  ref: string,
  maxBytes: number,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const { parameter, url: offered, hexKey } = JSON.parse(ref) as Stored;
  let url = placeOf(binding, offered, parameter && `download?${queryOf(parameter)}`);
  for (let followed = 0; ; followed += 1) {
    const { reply, data: bytes } = await fetchFile(http, url, maxBytes + BLOCK_BYTES, signal).catch(
      (error: unknown) => {
        signal.throwIfAborted();
        throw error instanceof HttpFailure && error.kind === 'too-large' ? error : transportErrorOf(error);
      },
    );
    if (bytes) {
      const data = await plainOf(bytes, hexKey);
      if (data.length > maxBytes) throw new HttpFailure('too-large', url, `${maxBytes} bytes`);
      return data;
    }
    const location = reply.headers.get('location');
    if (location === null || followed === MAX_REDIRECTS) throw statusErrorOf(reply);
    url = placeOf(binding, URL.parse(location, url.href)?.href, undefined);
  }
}

export async function upload(
  client: BotClient,
  { kind, userId, data }: Upload,
  signal: AbortSignal,
): Promise<Uploaded> {
  const key = randomBytes(BLOCK_BYTES);
  const ciphertext = await encrypted(data, key);
  const body = {
    filekey: randomBytes(16).toString('hex'),
    media_type: UPLOAD_TYPES[kind],
    to_user_id: userId,
    rawsize: data.length,
    rawfilemd5: await md5Of(data),
    filesize: ciphertext.length,
    no_need_thumb: true,
    aeskey: key.toString('hex'),
  };
  const place = await client.call({ path: 'getuploadurl', body, answer: uploadPlace }, signal);

  const path = place.upload_param && `upload?${queryOf(place.upload_param)}&filekey=${body.filekey}`;
  const url = placeOf(client.access.binding, place.upload_full_url, path);
  // A plain request would copy the whole body first.
  const sending = client.access.http.stream(url, {
    method: 'POST',
    headers: { 'content-type': 'application/octet-stream' },
    body: ciphertext,
    idleTimeoutMs: TRANSFER_TIMEOUT_MS,
    redirect: 'manual',
    signal,
  });
  const reply = await answerTo(sending, signal);
  await reply.body?.cancel();
  const parameter = reply.headers.get('x-encrypted-param');
  if (!reply.ok) throw statusErrorOf(reply);
  // Tencent's client tries this again.
  if (!parameter) throw transportErrorOf(undefined);
  return { parameter, hexKey: body.aeskey, paddedSize: ciphertext.length };
}

/** The address that the service offers, if it is one of its own; otherwise `path` on the configured CDN. */
function placeOf(binding: Binding, offered: string | undefined, path: string | undefined): URL {
  const cdn = cdnUrlOf(binding);
  const own = withinService(offered, cdn) ?? withinService(offered, apiUrlOf(binding));
  const url = own ?? (path ? new URL(`${cdn}/${path}`) : undefined);
  if (url === undefined)
    throw new PlatformError('failed', 'failed', "The file's address is not on Weixin's CDN.");
  return url;
}

function queryOf(parameter: string): string {
  return `encrypted_query_param=${encodeURIComponent(parameter)}`;
}

async function plainOf(bytes: Uint8Array, hexKey: string | undefined): Promise<Uint8Array> {
  if (hexKey === undefined) return bytes;
  return decrypted(bytes, Buffer.from(hexKey, 'hex')).catch(() => {
    throw new PlatformError('failed', 'failed', 'The file could not be decrypted.');
  });
}
