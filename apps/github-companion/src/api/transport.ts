/** The one `fetch` behind every GitHub request. It gives a whole, successful reply, or throws an explained error. */
import { setImmediate } from 'node:timers/promises';
import type { Authorization } from '@dsh-tack/credentials';
import type { HttpClient } from '@dsh-tack/http';
import type { ToolSettings } from '../settings.ts';
import { Allowlist } from './allowlist.ts';
import { explain } from './explain.ts';
import type { ReplyCache } from './reply-cache.ts';
import { withResends } from './resend.ts';
import type { Site } from './site.ts';
import type { TokenFacts } from './token.ts';

export interface Line {
  readonly http: HttpClient;
  readonly cache: ReplyCache;
  readonly site: Site;
  readonly settings: ToolSettings;
  readonly allowlist: Allowlist;
  readonly authorization: Authorization | undefined;
  readonly token: TokenFacts | undefined;
  readonly signal: AbortSignal;
}

export type Transport = (url: string, init: RequestInit) => Promise<Response>;

/** A git object stays out of sight until a ref moves, so making it twice does no harm. */
const GIT_OBJECT = /^\/repos\/[^/]+\/[^/]+\/git\/(?:blobs|trees|commits)$/;

/** `isQuery` is for a GraphQL query, which is a read although it is posted. */
export function transportOver(line: Line, isQuery = false): Transport {
  const { http, cache, settings, authorization, token, signal } = line;

  return async (url, { method, body, headers: given }) => {
    const headers = Object.fromEntries(new Headers(given));
    const admit = (target: URL): Promise<void> => keepToAllowlist(target, headers, line);
    const send = async (etag?: string): Promise<Response> => {
      const reply = await http.request(url, {
        method,
        body,
        headers: etag === undefined ? headers : { ...headers, 'if-none-match': etag },
        authorization,
        signal,
        timeoutMs: settings.requestTimeoutMs,
        beforeRedirect: admit,
      });
      // A reply can be 16 MB. Each step that copies it takes a turn of its own, here and further on.
      await setImmediate();
      return reply;
    };
    const attempt = async (): Promise<Response> => {
      const reply = await (method === 'GET'
        ? cache.revalidate(JSON.stringify([url, headers]), send)
        : send());
      if (reply.ok) return reply;
      const said: unknown = await reply.json().catch(() => undefined);
      throw explain({ status: reply.status, headers: reply.headers, body: said }, token);
    };

    await admit(new URL(url));
    const isWrite = method !== 'GET' && !isQuery && !GIT_OBJECT.test(url.slice(line.site.apiUrl.length));
    return withResends(attempt, { isWrite, maxRetries: settings.maxRetries, signal });
  };
}

/** A renamed repository and a transferred issue redirect to an id, whose name must be allowed as well. */
async function keepToAllowlist(target: URL, headers: Record<string, string>, line: Line): Promise<void> {
  const { allowlist, site } = line;
  if (!allowlist.isSet || !target.href.startsWith(`${site.apiUrl}/`)) return;
  const route = target.href.slice(site.apiUrl.length);
  const named = /^\/repos\/([^/?]+\/[^/?]+)/.exec(route)?.[1];
  const byId = /^\/repositories\/\d+/.exec(route)?.[0];
  if (named !== undefined) allowlist.require(decodeURIComponent(named));
  if (byId === undefined) return;

  const unchecked = transportOver({ ...line, allowlist: new Allowlist([]) });
  const reply = await unchecked(site.apiUrl + byId, {
    method: 'GET',
    headers: { ...headers, accept: 'application/json' },
  });
  allowlist.require(String(((await reply.json()) as { full_name?: unknown }).full_name));
}
