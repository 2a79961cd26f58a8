/** The bytes of a file that a person sent. */
import { readFile, stat } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import { isLoopback } from '@dsh-tack/credentials';
import { HttpFailure } from '@dsh-tack/http';
import { downloadErrorOf, PlatformError } from '../platform-error.ts';
import type { BotClient } from './client.ts';
import { unlessRefusedWith } from './errors.ts';

export async function download(
  client: BotClient,
  fileId: string,
  maxBytes: number,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const file = await client.call(
    (api) => api.getFile(fileId).catch(unlessRefusedWith('file is too big')),
    signal,
  );
  if (file?.file_path === undefined) throw refusal('Telegram gives bots no file over 20 MB.');
  const path = file.file_path;
  if (isAbsolute(path)) return readLocal(new URL(client.root), path, maxBytes, signal);
  const { reply, data } = await client.fetchFile(path, maxBytes, signal);
  if (data) return data;
  throw downloadErrorOf(reply, `Telegram answered ${reply.status} for the file.`);
}

/** A Bot API server run with `--local` serves no files. It gives their place on its disk. */
async function readLocal(
  server: URL,
  path: string,
  maxBytes: number,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const unreadable = (): never => {
    signal.throwIfAborted();
    throw refusal('The Bot API server keeps the file where DSH cannot read it. Run it without --local.');
  };
  // A server elsewhere must not choose which file of this machine is read.
  if (!isLoopback(server.hostname)) unreadable();
  const file = await stat(path).catch(unreadable);
  if (!file.isFile()) unreadable();
  if (file.size > maxBytes) throw new HttpFailure('too-large', server, `${maxBytes} bytes`);
  return readFile(path, { signal }).catch(unreadable);
}

function refusal(reason: string): PlatformError {
  return new PlatformError('failed', 'failed', reason);
}
