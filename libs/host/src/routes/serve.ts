/** Serves a contract at `/api/<prefix>/<operation>`. */
import type { Context } from '@deepseek-ai/cordis';
import type * as z from 'zod';
import { onFirstUse } from '../plugin/on-first-use.ts';
import { RouteError, type Contract, type OutputOf } from './contract.ts';
import { mount, type Mount, type Route } from './mount.ts';

/** The signal aborts when the page goes away or the plugin is disposed. */
export type Handlers<Served extends Contract> = {
  readonly [Name in keyof Served]: (
    input: z.output<Served[Name]['input']>,
    signal: AbortSignal,
  ) => Served[Name]['kind'] extends 'stream'
    ? AsyncIterable<OutputOf<Served[Name]>>
    : OutputOf<Served[Name]> | Promise<OutputOf<Served[Name]>>;
};

/** A contract with its handlers, by the name of the operation. */
export type Routes = ReadonlyMap<string, Route>;

export function routesOf<Served extends Contract>(contract: Served, handlers: Handlers<Served>): Routes {
  return new Map(
    Object.entries(contract).map(([name, operation]) => [
      name,
      { operation, handler: handlers[name] as Route['handler'] },
    ]),
  );
}

/** Given a function that loads the contract, a boot does not pay for its schemas. */
export function serveRoutes<Served extends Contract>(
  ctx: Context,
  prefix: string,
  contract: Served | (() => Promise<Served>),
  handlers: NoInfer<Handlers<Served>>,
): void {
  const find = finder(prefix, async () =>
    routesOf(typeof contract === 'function' ? await contract() : contract, handlers),
  );
  mount(
    ctx,
    Object.keys(handlers).map((name) => ({ kind: 'exact', path: `/api/${prefix}/${name}`, find })),
  );
}

/**
 * Loads the handlers too, at the first request under the prefix that nothing else serves.
 * A prefix can have only one such loader.
 */
export function serveRoutesOnFirstUse(ctx: Context, prefix: string, load: () => Promise<Routes>): void {
  mount(ctx, [{ kind: 'prefix', path: `/api/${prefix}`, find: finder(prefix, load) }]);
}

function finder(prefix: string, load: () => Promise<Routes>): Mount['find'] {
  const routes = onFirstUse(load);
  return async ({ url = '' }) => {
    const name = new URL(url, 'http://host').pathname.slice(`/api/${prefix}/`.length);
    const route = (await routes()).get(name);
    if (route) return route;
    throw new RouteError('no-route', 'The plugin has no such operation. Reload the page.', 404);
  };
}
