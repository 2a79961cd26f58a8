/** Octokit's typed routes over our transport. Loaded on first use. */
import { request } from '@octokit/request';
import { NotGitHub, UnconfirmedWrite } from './errors.ts';
import type { Site } from './site.ts';
import { transportOver, type Line } from './transport.ts';

export type Rest = typeof request;

export function restOver(line: Line, site: Site): Rest {
  return request.defaults({
    baseUrl: site.apiUrl,
    headers: {
      accept: 'application/vnd.github+json',
      'user-agent': 'dsh-tack-github-companion',
      'x-github-api-version': line.settings.apiVersion,
    },
    request: {
      fetch: transportOver(line),
      async hook(send: (options: unknown) => ReturnType<Rest>, options: { method: string }) {
        // Octokit wraps whatever the transport throws in a status 500 of its own.
        const reply = await send(options).catch((error: unknown) => {
          throw (error as Error).cause ?? error;
        });
        // Octokit hands over as text what it cannot parse, such as a proxy's sign-in page.
        if (typeof reply.data !== 'string' || reply.status === 204) return reply;
        throw options.method === 'GET' ? new NotGitHub() : new UnconfirmedWrite();
      },
    },
  });
}
