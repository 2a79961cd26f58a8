/** Who may call our routes. The host puts no guard in front of a plugin's route, on any version. */
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { Context } from '@deepseek-ai/cordis';
import { isLoopback } from '@dsh-tack/credentials';
import { RouteError } from './contract.ts';

interface Connection {
  requestRejection?(request: IncomingMessage): number | undefined;
  admit?(request: IncomingMessage): { readonly peer?: { readonly principal?: { readonly kind: string } } };
}

interface WebRuntime {
  readonly trustedHosts?: readonly string[];
}

export function admit(ctx: Context, request: IncomingMessage, allowTrustedHosts: boolean): void {
  // Until the service is there, we cannot know whether this host demands a sign-in.
  const connection = ctx.get('connection') as Connection | undefined;
  if (connection === undefined) throw new RouteError('starting', 'DSH is still starting. Try again.', 503);

  if (connection.requestRejection) {
    const status = connection.requestRejection(request);
    if (status !== undefined) throw refusal(status);
    const principal = connection.admit?.(request).peer?.principal;
    if (principal !== undefined && principal.kind !== 'owner') throw refusal(403);
    return;
  }

  const trustedHosts = (ctx.get('webRuntime') as WebRuntime | undefined)?.trustedHosts ?? [];
  if (!comesFromOwnPage(request.headers, allowTrustedHosts ? trustedHosts : [])) throw refusal(403);
}

function refusal(status: number): RouteError {
  return new RouteError('forbidden', 'DSH refused this request. Open the address that DSH printed.', status);
}

/** The rule of hosts without authentication: `Host` stops DNS rebinding, the other two stop other sites. */
function comesFromOwnPage(headers: IncomingHttpHeaders, trustedHosts: readonly string[]): boolean {
  const target = URL.parse(`http://${headers.host ?? ''}`);
  if (target === null) return false;
  const isOurs = isLoopback(target.hostname) || trustedHosts.some((entry) => names(entry, target));
  // The desktop shell sends no Origin, so only a wrong one counts against a request.
  const sameOrigin = headers.origin === undefined || URL.parse(headers.origin)?.host === target.host;
  return isOurs && sameOrigin && headers['sec-fetch-site'] !== 'cross-site';
}

/** An entry without a port trusts every port. */
function names(entry: string, target: URL): boolean {
  const trusted = URL.parse(`http://${entry}`);
  return /:\d+$/.test(entry) ? trusted?.host === target.host : trusted?.hostname === target.hostname;
}
