/** Offers the plugin's search to the host. Nothing else of it is loaded before the first query. */
import { join } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-web';
import { onFirstUse, profileFolderOf, runningWebRow, serveRoutes } from '@dsh-tack/host';
import { PLUGIN } from '../contract.ts';
import { SEARCH_ID } from './choices.ts';
import type { SearchSetup } from './contract.ts';
import type { SearchParts } from './copilot-search.ts';

export function startSearch(ctx: Context, parts: SearchParts): void {
  const lifetime = new AbortController();
  ctx.effect(() => () => lifetime.abort(new Error('The Copilot plugin was stopped. Search again.')));
  const loadRouter = onFirstUse(async () => {
    const { Router } = await import('./router.ts');
    return new Router(ctx, parts, lifetime.signal);
  });

  serveRoutes(ctx, PLUGIN, async () => (await import('./contract.ts')).searchContract, {
    searchSetup: () => setupOf(ctx),
  });
  ctx.inject(['web'], ({ web }) => {
    web.registerSearchProvider({
      id: SEARCH_ID,
      // A host that names no provider takes the only available one, and a second would break its search.
      available: () => runningWebRow(ctx)?.searchProvider === SEARCH_ID,
      search: async (request, signal) => (await loadRouter()).search(request, signal),
    });
  });
}

function setupOf(ctx: Context): SearchSetup {
  const row = runningWebRow(ctx);
  if (row === undefined) return { state: 'unsupported' };
  if (row.searchProvider === SEARCH_ID) return { state: 'on' };
  return {
    state: 'off',
    file: join(profileFolderOf(ctx), 'cordis.patch.yml'),
    patch: row.patchFor(SEARCH_ID),
  };
}
