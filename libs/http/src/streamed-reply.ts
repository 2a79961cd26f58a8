/** Presents one of undici's own replies as a `Response`, with a single web stream between socket and reader. */
import { pipeline, type Readable } from 'node:stream';
import { constants, createGunzip } from 'node:zlib';
import type { Dispatcher } from 'undici';

/** The one compression that a streamed request offers. */
export const STREAM_ENCODING = 'gzip';

const BODILESS_STATUSES = new Set([204, 205, 304]);

type Read = IteratorResult<Uint8Array, undefined>;

/** Runs each read of the body, and may fail it. */
export type ReadGuard = (read: () => Promise<Read>) => Promise<Read>;

export function streamedReply(reply: Dispatcher.ResponseData, guard: ReadGuard): Response {
  const status = reply.statusCode;
  const isZipped = /^(?:x-)?gzip$/i.test(String(reply.headers['content-encoding']));
  const source = isZipped ? unzipped(reply.body) : reply.body;
  // An error reaches the reader through its next read, and there may be none.
  source.on('error', () => undefined);
  if (BODILESS_STATUSES.has(status)) source.resume();

  const response = new Response(BODILESS_STATUSES.has(status) ? null : onDemand(source, guard), { status });
  const { headers } = response;
  for (const [name, values = []] of Object.entries(reply.headers)) {
    for (const value of typeof values === 'string' ? [values] : values) headers.append(name, value);
  }
  return response;
}

/** As lenient as `fetch` towards a missing trailer. A connection that breaks is still an error. */
function unzipped(body: Readable): Readable {
  return pipeline(body, createGunzip({ finishFlush: constants.Z_SYNC_FLUSH }), () => undefined);
}

/** Nothing is read ahead, so the body of a redirect can be dropped without failing a read. */
function onDemand(source: Readable, guard: ReadGuard): ReadableStream<Uint8Array> {
  const chunks = source[Symbol.asyncIterator]() as AsyncIterator<Uint8Array, undefined>;
  return new ReadableStream<Uint8Array>(
    {
      async pull(output) {
        const { done, value } = await guard(() => chunks.next());
        if (done) output.close();
        else output.enqueue(value);
      },
      cancel: () => void source.destroy(),
    },
    { highWaterMark: 0 },
  );
}
