/** What happens to every request: authentication, the rate limit, routing, checking, and ETags. */
import { hash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { bodyProblems, conformed, parameterProblems, replyProblems } from './description.ts';
import { Refused, type Reply } from './exchange.ts';
import { bytesOf } from './faults.ts';
import { answerGraphql } from './graphql/engine.ts';
import { allowanceOf, resourceOf } from './rate-limit.ts';
import { findRoute } from './router.ts';
import type { TokenSeed, World } from './world.ts';

const API_VERSION = '2022-11-28';
const UPLOAD = /\/releases\/\d+\/assets$/;

interface Received {
  readonly method: string;
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
  readonly bytes: Buffer;
}

type Report = (violation: string) => void;

export function answer(request: Received, world: World, report: Report): Reply {
  const {
    authorization,
    'user-agent': userAgent,
    'x-github-api-version': version = API_VERSION,
  } = request.headers;
  const token = authorization?.replace(/^(?:bearer|token) /i, '');
  const caller = token === undefined ? undefined : world.tokens.get(token);
  const allowance = allowanceOf(world, resourceOf(request.path), caller && token);

  const reply = replyOf(() => {
    if (!userAgent) throw new Refused(403, 'Please make sure your request has a User-Agent header.');
    if (token !== undefined && caller === undefined) throw new Refused(401, 'Bad credentials');
    if (version !== API_VERSION) throw new Refused(400, `Unsupported 'X-GitHub-Api-Version' header`);
    if (allowance.isSpent && request.path === '/graphql') {
      return {
        status: 200,
        body: { errors: [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded.' }] },
      };
    }
    if (allowance.isSpent) throw new Refused(403, 'API rate limit exceeded.');
    return conditional(request, routed(request, world, caller, report));
  });
  // A 304 is free only with a token.
  if (reply.status !== 304 || caller === undefined) allowance.spend();

  const scopes =
    caller?.login && !caller.permissions ? { 'x-oauth-scopes': caller.scopes?.join(', ') ?? 'repo' } : {};
  const date = new Date(world.now()).toUTCString();
  return { ...reply, headers: { date, ...allowance.headers(), ...scopes, ...reply.headers } };
}

function routed(request: Received, world: World, caller: TokenSeed | undefined, report: Report): Reply {
  const { method, headers, bytes } = request;
  const url = new URL(request.path, world.urls.web);
  const body: unknown =
    request.body === '' || UPLOAD.test(url.pathname) ? undefined : JSON.parse(request.body);
  const call = { world, caller, method, url, accept: headers.accept ?? '', parameters: {}, body, bytes };
  if (method === 'POST' && request.path === '/graphql') return answerGraphql(call, report);

  const found = findRoute(method, url.pathname, world);
  if (found === undefined) {
    report('the stand-in has no such route');
    throw new Refused(404, 'Not Found');
  }

  const { route, handle, parameters } = found;
  const problems = [
    ...parameterProblems(route, { ...parameters, ...Object.fromEntries(url.searchParams) }),
    ...bodyProblems(route, body),
  ];
  problems.forEach(report);
  if (problems.length > 0) throw new Refused(422, `Invalid request. ${problems.join('; ')}`);

  const reply = replyOf(() => handle({ ...call, parameters }));
  const mediaType = reply.headers?.['content-type']?.split(/[;+]/)[0] ?? 'application/json';
  const drafted = { status: reply.status, mediaType, body: reply.body };
  const whole = conformed(route, drafted, world.isSparse);
  replyProblems(route, { ...drafted, body: whole }).forEach(report);
  return { ...reply, body: whole };
}

function conditional({ method, headers }: Received, reply: Reply): Reply {
  if (method !== 'GET' || reply.status !== 200) return reply;
  const body = bytesOf(reply);
  const etag = `"${hash('sha1', body)}"`;
  if (headers['if-none-match'] === etag) return { status: 304, headers: { etag } };
  return { status: 200, headers: { ...reply.headers, etag }, body };
}

function replyOf(act: () => Reply): Reply {
  try {
    return act();
  } catch (error) {
    if (error instanceof Refused) return error.reply;
    throw error;
  }
}
