/** Copilot's API on one plan's host: who may call it, and the list of models. */
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { sendJson, type RequestHandler } from '../server/index.ts';
import type { Chats } from './chats.ts';
import { acceptTerms, POLICY_ROUTE } from './policy.ts';
import { ApiError } from './protocols/protocol.ts';
import type { Account, Plan, World } from './world.ts';

const IDENTITY_HEADERS = ['editor-version', 'editor-plugin-version', 'copilot-integration-id'];

export function apiHost(world: World, plan: Plan, chats: Chats): RequestHandler {
  return async (request, response) => {
    const route = world.routeOf(request);
    for (const name of ['x-request-id', 'x-github-request-id']) response.setHeader(name, randomUUID());
    try {
      const account = authenticate(world, plan, request);
      if (route === 'GET /models') sendJson(response, 200, modelList(world, account, request));
      else if (POLICY_ROUTE.test(route)) await acceptTerms(account, route, request, response);
      else await chats.answer(account, route, request, response);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      request.resume();
      response.writeHead(error.status, { 'content-type': 'text/plain; charset=utf-8' }).end(error.body);
    }
  };
}

function authenticate(world: World, plan: Plan, request: IncomingMessage): Account {
  const token = world.tokenOf(request, /^Bearer$/);
  if (token === undefined || token.kind === 'ghu') throw new ApiError(401, 'unauthorized');
  if (world.now() > token.expiresAt) throw new ApiError(401, 'unauthorized: token expired');
  if (!token.account.hasSeat) throw new ApiError(403, 'unauthorized: not licensed to use Copilot');
  if (token.kind === 'gho') return token.account;

  if (token.account.plan !== plan) throw new ApiError(421, 'Misdirected Request');
  const missing = IDENTITY_HEADERS.find((name) => request.headers[name] === undefined);
  if (missing !== undefined) throw new ApiError(400, `bad request: missing ${missing} header for IDE auth`);
  return token.account;
}

function modelList(world: World, { models }: Account, request: IncomingMessage): object {
  const priced = !world.pricesNeedVersion || request.headers['x-github-api-version'] !== undefined;
  return { object: 'list', data: models.map((model) => (priced ? model : { ...model, billing: undefined })) };
}
