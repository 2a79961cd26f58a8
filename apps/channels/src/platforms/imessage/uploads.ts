/** A file is one gRPC message, which the libraries copy three times at a stretch. A large one is left to a thread. */
import { joinedBytes } from '@dsh-tack/http';
import { inThread } from '../../threads.ts';
import type { OutgoingFile } from '../outgoing.ts';
import type { LineClient } from './client.ts';
import { errorOf, type UploadJob, type UploadResult } from './upload-job.ts';

const MAX_INLINE_BYTES = 12_000_000;

/** Gives the attachment's guid. */
export function upload(
  client: LineClient,
  { name: fileName, data }: OutgoingFile,
  signal: AbortSignal,
): Promise<string> {
  return client.call(async (api, { grpcUrl, token }) => {
    if (data.length <= MAX_INLINE_BYTES)
      return (await api.attachments.upload({ fileName, data })).attachment.guid;

    // The thread takes its bytes away, and the file may be needed for another attempt.
    const copy = await joinedBytes([data]);
    const workerData: UploadJob = { url: grpcUrl.href, bearer: token.reveal(), fileName, data: copy };
    const result = await inThread<UploadResult>(
      '#upload-worker',
      { workerData, transferList: [copy.buffer] },
      signal,
    );
    if ('guid' in result) return result.guid;
    throw errorOf(result);
  }, signal);
}
