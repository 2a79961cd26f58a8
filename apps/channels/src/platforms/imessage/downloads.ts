/** Fetches an attachment, waiting for about a minute while Apple is still fetching it itself. */
import type { AdvancedIMessage } from '@photon-ai/advanced-imessage/grpc';
import { HttpFailure, joinedBytes, retry, untilAborted } from '@dsh-tack/http';
import { PlatformError } from '../platform-error.ts';
import type { LineClient } from './client.ts';
import { hasCode } from './errors.ts';
import { framesOf } from './frames.ts';

const IDLE_MS = 30_000;
const PATIENCE = { retries: 16, baseMs: 250, maxMs: 6000 };

class NotReady extends PlatformError {
  constructor() {
    super('failed', 'failed', 'The attachment has not reached Photon');
  }
}

/** For an attachment that is known only by its place in a message. */
export function lateRefOf(messageGuid: string, place: number): string {
  return `${messageGuid}#${place}`;
}

export function download(
  client: LineClient,
  ref: string,
  maxBytes: number,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const attempt = async (api: AdvancedIMessage): Promise<Uint8Array> => {
    try {
      return await read(api, await guidOf(api, ref), maxBytes, signal);
    } catch (error) {
      throw hasCode(error, 'attachmentNotReady') ? new NotReady() : error;
    }
  };
  const when = (error: unknown): boolean => error instanceof NotReady;
  return untilAborted(
    retry(() => client.call(attempt, signal), { ...PATIENCE, when, signal }),
    signal,
  );
}

async function guidOf(api: AdvancedIMessage, ref: string): Promise<string> {
  const [, messageGuid, place] = /^(.+)#(\d+)$/.exec(ref) ?? [];
  if (messageGuid === undefined) return ref;
  const listed = (await api.messages.get(messageGuid)).content.attachments[Number(place)];
  if (!listed) throw new NotReady();
  return listed.guid;
}

async function read(
  api: AdvancedIMessage,
  guid: string,
  maxBytes: number,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const frame of framesOf(api.attachments.downloadStream(guid), IDLE_MS, signal)) {
    // The video of a Live Photo follows the picture.
    if (frame.type === 'companionChunk') break;
    if (frame.type === 'header') continue;
    size += frame.data.length;
    if (size > maxBytes) throw new HttpFailure('too-large', new URL('grpc://Photon'), `${maxBytes} bytes`);
    chunks.push(frame.data);
  }
  return joinedBytes(chunks);
}
