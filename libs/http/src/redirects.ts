/** Which redirects are followed. Left to `fetch`, a redirected POST would turn into a GET that succeeds. */
import { HttpFailure } from './failure.ts';

const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const METHOD_KEEPING_REDIRECTS = new Set([307, 308]);

/** The next address, or nothing when the reply is no redirect. */
export function redirectTarget(
  from: URL,
  method: string,
  reply: Response,
  followed: number,
): URL | undefined {
  const location = reply.headers.get('location');
  if (!REDIRECTS.has(reply.status) || location === null) return undefined;

  const refuse = (why: string): HttpFailure => new HttpFailure('bad-redirect', from, why);
  // Headers are read as Latin-1, but a server that does not escape a name sends UTF-8.
  const to = URL.parse(Buffer.from(location, 'latin1').toString(), from.href);
  if (to === null || to.username + to.password !== '') throw refuse('to an invalid address');
  if (followed >= MAX_REDIRECTS) throw refuse(`more than ${MAX_REDIRECTS} times`);
  if (to.protocol !== 'https:' && to.protocol !== from.protocol) throw refuse('to an unencrypted address');

  const isRead = method === 'GET' || method === 'HEAD';
  if (!isRead && to.origin !== from.origin) throw refuse('to another server');
  if (!isRead && !METHOD_KEEPING_REDIRECTS.has(reply.status))
    throw refuse('in a way that would drop its body');
  return to;
}
