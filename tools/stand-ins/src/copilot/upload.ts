/** Reads a request's body. Whether Copilot takes gzip is unconfirmed, so that is a switch. */
import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { ApiError } from './protocols/protocol.ts';

export async function readUpload(request: IncomingMessage, takesGzip: boolean): Promise<string> {
  const bytes = await buffer(request);
  const encoding = request.headers['content-encoding'];
  if (encoding === undefined) return bytes.toString();
  if (encoding !== 'gzip' || !takesGzip) throw new ApiError(415, 'Unsupported Media Type');
  return gunzipSync(bytes).toString();
}
