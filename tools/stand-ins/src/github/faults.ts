/** Puts a reply on the wire, or goes wrong in one of the ways that GitHub and networks do. */
import type { ServerResponse } from 'node:http';
import { isUint8Array } from 'node:util/types';
import { Refused, type Reply } from './exchange.ts';

export type Fault =
  /** The request takes effect. */
  | 'drop-after'
  | 'cut-body'
  | 'bad-gateway-after'
  | 'gateway-receipt-after'
  | 'hang-after'
  /** It does not. */
  | 'drop'
  | 'bad-gateway'
  | 'sign-in-page'
  | 'ref-contended'
  | { readonly secondaryLimitSeconds: number };

const BAD_GATEWAY = page(502, 'Bad gateway');

export function deliver(response: ServerResponse, fault: Fault | undefined, act: () => Reply): void {
  if (typeof fault === 'object') {
    const headers = { 'retry-after': String(fault.secondaryLimitSeconds) };
    send(response, new Refused(403, 'You have exceeded a secondary rate limit.', { headers }).reply);
    return;
  }
  if (fault?.endsWith('-after')) act();

  if (fault === undefined || fault === 'cut-body') send(response, act(), fault === 'cut-body');
  else if (fault === 'sign-in-page') send(response, page(200, 'Sign in to this network'));
  else if (fault === 'ref-contended') send(response, new Refused(422, 'Reference cannot be updated').reply);
  else if (fault === 'gateway-receipt-after') send(response, { status: 202, body: { status: 'accepted' } });
  else if (fault.startsWith('bad-gateway')) send(response, BAD_GATEWAY);
  else if (fault.startsWith('drop')) response.destroy();
}

export function bytesOf({ body }: Reply): Uint8Array {
  return isUint8Array(body) ? body : Buffer.from(body === undefined ? '' : JSON.stringify(body));
}

function send(response: ServerResponse, reply: Reply, isCut = false): void {
  const bytes = bytesOf(reply);
  const described = { 'content-type': 'application/json; charset=utf-8', 'content-length': bytes.length };
  response.writeHead(reply.status, { ...(bytes.length > 0 && described), ...reply.headers });
  if (isCut) response.write(bytes.subarray(0, bytes.length >> 1), () => response.destroy());
  else response.end(bytes);
}

function page(status: number, heading: string): Reply {
  return { status, headers: { 'content-type': 'text/html' }, body: Buffer.from(`<h1>${heading}</h1>`) };
}
