/** Fetches the attachments of one message, within its limits. */
import { safeMessage } from '@dsh-tack/credentials';
import { HttpFailure } from '@dsh-tack/http';
import { MIB, sizeInWords } from '@dsh-tack/text';
import { BindingError } from '../bindings/problems.ts';
import type { Attachment } from '../platforms/incoming.ts';
import { PlatformError } from '../platforms/platform-error.ts';
import type { Connection } from '../platforms/platform.ts';
import { typeOf, type FileType } from './file-types.ts';
import { waitToRetry } from './patience.ts';
import { inTurn, Unusable } from './unusable.ts';

const MAX_ATTACHMENTS = 20;
const MAX_FILE_BYTES = 50 * MIB;
const MAX_MESSAGE_BYTES = 100 * MIB;

export interface Download extends Attachment {
  readonly data: Uint8Array;
  readonly type: FileType | undefined;
}

/** Refuses what is known to be too much, before anything is waited for. */
export async function checkStatedSizes(attachments: readonly Attachment[]): Promise<void> {
  if (attachments.length > MAX_ATTACHMENTS) {
    throw new Error(`A message can have at most ${MAX_ATTACHMENTS} attachments. Send fewer at a time.`);
  }
  let room = MAX_MESSAGE_BYTES;
  await inTurn(attachments, ({ size = 0 }) => {
    if (size > Math.min(MAX_FILE_BYTES, room)) throw tooLarge(room);
    room -= size;
  });
}

export function downloadAll(
  connection: Connection,
  attachments: readonly Attachment[],
  signal: AbortSignal,
): Promise<Download[]> {
  let room = MAX_MESSAGE_BYTES;
  return inTurn(attachments, async (attachment) => {
    const data = await download(connection, attachment, room, signal);
    room -= data.byteLength;
    return { ...attachment, data, type: await typeOf(data) };
  });
}

/** `room` is what the message's earlier attachments have left of its limit. */
async function download(
  connection: Connection,
  attachment: Attachment,
  room: number,
  signal: AbortSignal,
): Promise<Uint8Array> {
  for (let failures = 1; ; failures += 1) {
    try {
      return await connection.download(attachment, Math.min(MAX_FILE_BYTES, room), signal);
    } catch (error) {
      if (error instanceof HttpFailure && error.kind === 'too-large') throw tooLarge(room);
      const retryAfterMs = error instanceof BindingError ? error.retryAfterMs : 0;
      if (isPassing(error) && (await waitToRetry(failures, retryAfterMs, signal))) continue;
      signal.throwIfAborted();
      const detail = (error instanceof BindingError && error.problem.detail) || safeMessage(error);
      throw new Unusable(
        `could not be downloaded (${detail.replace(/\.$/, '')}). Send it again, or put it in the project another way.`,
      );
    }
  }
}

function isPassing(error: unknown): boolean {
  if (error instanceof HttpFailure) return error.kind !== 'bad-redirect';
  if (error instanceof PlatformError && error.effect === 'failed') return false;
  return error instanceof BindingError && ['reconnecting', 'rate-limited'].includes(error.problem.code);
}

function tooLarge(room: number): Unusable {
  return new Unusable(
    room < MAX_FILE_BYTES
      ? `takes the message past ${sizeInWords(MAX_MESSAGE_BYTES)}. Send fewer files at a time.`
      : `is larger than ${sizeInWords(MAX_FILE_BYTES)}. Send a smaller file, or put it in the project another way.`,
  );
}
