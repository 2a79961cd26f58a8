/** Reads and checks the input of one operation. */
import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { describeIssuesInBoth } from '../plugin/issues.ts';
import { RouteError, type Operation } from './contract.ts';
import { shapeLimiter, tooLarge } from './json-shape.ts';
import type { Share } from './share.ts';

const DEFAULT_MAX_BODY_BYTES = 1024 * 1024;

export async function readInput(
  request: IncomingMessage,
  operation: Operation,
  share: Share,
): Promise<unknown> {
  // Another site cannot post JSON without a preflight, and none is ever granted.
  if (request.method !== 'POST') throw new RouteError('bad-request', 'Send this request as a POST.', 405);
  if (!/^application\/json\s*(?:;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new RouteError('bad-request', 'Send this request as application/json.', 415);
  }

  const body = await json(limited(request, operation.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES, share)).catch(
    (error: unknown) => {
      // The parser's own message quotes the body, which may hold a secret.
      throw error instanceof RouteError
        ? error
        : new RouteError('bad-request', 'The request is not valid JSON.');
    },
  );
  const parsed = operation.input.safeParse(body);
  if (!parsed.success) throw new RouteError('bad-request', describeIssuesInBoth(parsed.error));
  return parsed.data;
}

async function* limited(request: IncomingMessage, maxBytes: number, share: Share): AsyncGenerator<Buffer> {
  const limitShape = shapeLimiter();
  let received = 0;
  // The socket must outlive a refusal, or the refusal could not be sent.
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    received += chunk.length;
    if (received > maxBytes) throw tooLarge(`${maxBytes} bytes`);
    share.grow(chunk.length);
    limitShape(chunk);
    yield chunk;
  }
}
