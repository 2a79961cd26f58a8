/** Wires models and Auto to the host, the page and the path of a request. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-app-boot';
import { createLog, onCredentialChange, serveRoutes, service } from '@dsh-tack/host';
import { Refused } from '../access/failures.ts';
import { outdatesModels } from '../access/refusal.ts';
import { modeOf } from '../auto/modes.ts';
import { Observations } from '../auto/observations.ts';
import { WarmCaches } from '../auto/warm-caches.ts';
import { PLUGIN } from '../contract.ts';
import type { Core } from '../core.ts';
import type { Models } from '../turns/call.ts';
import { Catalog } from './catalog.ts';
import { followParentModel } from './follow-parent.ts';
import { describeAuto, describeModel, describeOffer } from './picker.ts';
import { modelHandlers } from './routes.ts';
import { Selection } from './selection.ts';

export function startModels(ctx: Context, core: Core): Models & { readonly catalog: Catalog } {
  const { settings, accounts, api } = core;
  const catalog = new Catalog(api, settings);
  const observations = new Observations(() => service(ctx, 'dshHomePath')(PLUGIN, 'auto'), createLog(ctx));
  const selection = new Selection(ctx, catalog, { observations, caches: new WarmCaches() });
  ctx.effect(() => () => observations.flush());
  serveRoutes(
    ctx,
    PLUGIN,
    async () => (await import('./contract.ts')).modelsContract,
    modelHandlers(ctx, core, catalog, observations),
  );
  followParentModel(ctx, () => settings.get().followParentModel);
  onCredentialChange(ctx, (ref) => {
    for (const account of accounts.all()) if (account.credentialRef === ref) catalog.forget(account);
  });

  return {
    catalog,
    offer: async (account) => describeOffer(await catalog.list(account), settings.get()),
    // An exclusion is not checked here, since the host also asks before each step of a turn under way.
    async describe(account, id) {
      const mode = modeOf(id);
      return mode === undefined
        ? describeModel(await catalog.find(account, id), settings.get().longContext)
        : describeAuto(mode, await catalog.listNow(account), settings.get());
    },
    choose: (turn, request, call) => selection.choose(turn, request, call),
    onFailure({ turn }, failure) {
      if (failure instanceof Refused && outdatesModels(failure.refusal)) catalog.forget(turn.account);
    },
  };
}
