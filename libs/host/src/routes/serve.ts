/** Serves a contract at `/api/<prefix>/<operation>` wherever the profile has a web server. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Context } from '@deepseek-ai/cordis';
import type { WebRoute } from '@deepseek-ai/dsh-host-webserver';
import type * as z from 'zod';
import { safeMessage } from '@dsh-tack/credentials';
import { createLog } from '../plugin/log.ts';
import { onFirstUse } from '../plugin/on-first-use.ts';
import { admit } from './admission.ts';
import { RouteError, type Contract, type Operation, type OutputOf } from './contract.ts';
import { reply, replyWithStream } from './replies.ts';
import { readInput } from './request-input.ts';

/** The signal aborts when the page goes away or the plugin is disposed. */
export type Handlers<Served extends Contract> = {
  readonly [Name in keyof Served]: (
    input: z.output<Served[Name]['input']>,
    signal: AbortSignal,
  ) => Served[Name]['kind'] extends 'stream'
    ? AsyncIterable<OutputOf<Served[Name]>>
    : OutputOf<Served[Name]> | Promise<OutputOf<Served[Name]>>;
};

type Handler = (input: unknown, signal: AbortSignal) => unknown;

interface Route {
  readonly operation: Operation;
  readonly handler: Handler;
}

/** A contract with its handlers, by the name of the operation. */
export type Routes = ReadonlyMap<string, Route>;

/** An address of the web server, and how to find the route of a request to it. */
interface Mount extends Pick<WebRoute, 'kind' | 'path'> {
  readonly find: (request: IncomingMessage) => Route | Promise<Route>;
}

export function routesOf<Served extends Contract>(contract: Served, handlers: Handlers<Served>): Routes {
  return new Map(
    Object.entries(contract).map(([name, operation]) => [
      name,
      { operation, handler: handlers[name] as Handler },
    ]),
  );
}

export function serveRoutes<Served extends Contract>(
  ctx: Context,
  prefix: string,
  contract: Served,
  handlers: Handlers<Served>,
): void {
  const mounts = Array.from(routesOf(contract, handlers), ([name, route]): Mount => ({
    kind: 'exact',
    path: `/api/${prefix}/${name}`,
    find: () => route,
  }));
  mount(ctx, mounts);
}

/**
 * Calls `load` at the first request under the prefix that nothing else serves, so a boot pays neither for the
 * contract nor for its handlers. A prefix can have only one such loader.
 */
export function serveRoutesOnFirstUse(ctx: Context, prefix: string, load: () => Promise<Routes>): void {
  const path = `/api/${prefix}`;
  const routes = onFirstUse(load);
  const find = async (request: IncomingMessage): Promise<Route> => {
    // Whoever may call no operation at all gets nothing loaded either.
    admit(ctx, request, true);
    const { pathname } = new URL(request.url ?? '', 'http://host');
    const route = (await routes()).get(pathname.slice(path.length + 1));
    if (route) return route;
    throw new RouteError('no-route', 'The plugin has no such operation. Reload the page.', 404);
  };
  mount(ctx, [{ kind: 'prefix', path, find }]);
}

function mount(ctx: Context, mounts: readonly Mount[]): void {
  ctx.inject(['webServer'], (webCtx) => {
    const { webServer } = webCtx;
    const open = new Set<ServerResponse>();
    webCtx.effect(function* () {
      yield () => open.forEach((response) => response.destroy());
      for (const { kind, path, find } of mounts) {
        const handler = (request: IncomingMessage, response: ServerResponse): Promise<void> => {
          open.add(response);
          response.once('close', () => open.delete(response));
          return answer(ctx, find, request, response);
        };
        yield webServer.register({ kind, path, handler });
      }
    });
  });
}

async function answer(
  ctx: Context,
  find: Mount['find'],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const abandoned = new AbortController();
  response.once('close', () => {
    if (!response.writableFinished) abandoned.abort();
  });

  try {
    const { operation, handler } = await find(request);
    admit(ctx, request, operation.trustedHosts === true);
    const result = await handler(await readInput(request, operation), abandoned.signal);
    if (operation.kind === 'call') reply(response, 200, { value: result ?? null });
    else await replyWithStream(response, result as AsyncIterable<unknown>, abandoned.signal);
  } catch (error) {
    if (abandoned.signal.aborted) return;
    if (!(error instanceof RouteError)) createLog(ctx).warn(`${request.url ?? 'A route'} failed`, error);
    const { code, status } = error instanceof RouteError ? error : { code: 'failed', status: 500 };
    request.resume();
    reply(response, status, { error: { code, message: safeMessage(error) } });
  }
}
