/** The one `fetch` behind every GitHub request. It gives a whole, successful reply, or throws an explained error. */
import type { Authorization } from '@dsh-tack/credentials';
import type { HttpClient } from '@dsh-tack/http';
import type { ToolSettings } from '../settings.ts';
import { explain } from './explain.ts';
import type { ReplyCache } from './reply-cache.ts';
import { withResends } from './resend.ts';
import type { TokenFacts } from './token.ts';

export interface Line {
  readonly http: HttpClient;
  readonly cache: ReplyCache;
  readonly settings: ToolSettings;
  readonly authorization: Authorization | undefined;
  readonly token: TokenFacts | undefined;
  readonly signal: AbortSignal;
}

export function transportOver(line: Line): (url: string, init: RequestInit) => Promise<Response> {
  const { http, cache, settings, authorization, token, signal } = line;

  return (url, { method, body, headers: given }) => {
    const isWrite = method !== 'GET';
    const headers = Object.fromEntries(new Headers(given));
    const send = (etag?: string): Promise<Response> =>
      http.request(url, {
        method,
        body,
        headers: etag === undefined ? headers : { ...headers, 'if-none-match': etag },
        authorization,
        signal,
        timeoutMs: settings.requestTimeoutMs,
      });

    const attempt = async (): Promise<Response> => {
      const reply = await (isWrite ? send() : cache.revalidate(JSON.stringify([url, headers]), send));
      if (reply.ok) return reply;
      const said: unknown = await reply.json().catch(() => undefined);
      throw explain({ status: reply.status, headers: reply.headers, body: said }, token);
    };
    return withResends(attempt, { isWrite, maxRetries: settings.maxRetries, signal });
  };
}
