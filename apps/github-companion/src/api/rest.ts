/** Octokit's typed routes over our transport. */
import { setImmediate } from 'node:timers/promises';
import { request } from '@octokit/request';
import { jsonInTurns } from '@dsh-tack/http';
import { NotGitHub, UnconfirmedWrite } from './errors.ts';
import { transportOver, type Line } from './transport.ts';

export type Rest = typeof request;

type Options = Parameters<Rest['endpoint']['parse']>[0] & {
  readonly request: { readonly parseSuccessResponseBody?: boolean };
};

export function restOver(line: Line, isQuery = false): Rest {
  return request.defaults({
    baseUrl: line.site.apiUrl,
    headers: {
      accept: 'application/vnd.github+json',
      'user-agent': 'dsh-tack-github-companion',
      'x-github-api-version': line.settings.apiVersion,
    },
    request: {
      fetch: transportOver(line, isQuery),
      async hook(send: (options: Options) => ReturnType<Rest>, options: Options) {
        // Octokit looks at each value for a BigInt, both ways, and takes many times as long as plain JSON.
        const body: unknown = options.method === 'GET' ? undefined : request.endpoint.parse(options).body;
        const written = typeof body === 'object' && { data: await jsonBody(body) };
        const unparsed = {
          ...options,
          ...written,
          request: { ...options.request, parseSuccessResponseBody: false },
        };
        // Octokit wraps whatever the transport throws in a status 500 of its own.
        const reply = await send(unparsed).catch((error: unknown) => {
          throw (error as Error).cause ?? error;
        });
        if (options.request.parseSuccessResponseBody === false) return reply;

        const text = await new Response(reply.data as ReadableStream | '').text();
        await setImmediate();
        // Some routes answer 201, 202 or 205 with nothing.
        const data = reply.status !== 200 && text === '' ? '' : objectIn(text);
        if (data !== undefined) return { ...reply, data };
        throw options.method === 'GET' || isQuery ? new NotGitHub() : new UnconfirmedWrite();
      },
    },
  });
}

/** Absent for what GitHub would not send, such as a proxy's sign-in page. */
function objectIn(text: string): object | null | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A commit's can be 20 MB. `fetch` would copy a buffer whole, and a blob of blobs needs no copy. */
async function jsonBody(value: unknown): Promise<string | Blob> {
  const blobs: Blob[] = [];
  let last = '';
  for await (const piece of jsonInTurns(value)) {
    if (last !== '') blobs.push(new Blob([last]));
    last = piece;
  }
  return blobs.length === 0 ? last : new Blob([...blobs, last]);
}
