/** Octokit's typed routes over our transport. */
import { request } from '@octokit/request';
import { NotGitHub, UnconfirmedWrite } from './errors.ts';
import { transportOver, type Line } from './transport.ts';

export type Rest = typeof request;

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
      async hook(send: (options: unknown) => ReturnType<Rest>, options: { method: string }) {
        // Octokit wraps whatever the transport throws in a status 500 of its own.
        const reply = await send(options).catch((error: unknown) => {
          throw (error as Error).cause ?? error;
        });
        // Octokit hands over as text what it cannot parse, such as a proxy's sign-in page.
        if (typeof reply.data !== 'string' || isBodiless(reply)) return reply;
        throw options.method === 'GET' || isQuery ? new NotGitHub() : new UnconfirmedWrite();
      },
    },
  });
}

/** Some routes answer 201, 202 or 205 with nothing. */
function isBodiless({ status, data }: { status: number; data: unknown }): boolean {
  return status !== 200 && data === '';
}
