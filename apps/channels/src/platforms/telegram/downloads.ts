/** The bytes of a file that a person sent. */
import { PlatformError } from '../platform-error.ts';
import type { BotClient } from './client.ts';

export async function download(
  client: BotClient,
  fileId: string,
  maxBytes: number,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const { file_path: path = '' } = await client.call((api) => api.getFile(fileId), signal);
  const reply = await client.fetchFile(path, maxBytes, signal);
  if (!reply.ok)
    throw new PlatformError('failed', 'failed', `Telegram answered ${reply.status} for the file.`);
  return reply.bytes();
}
