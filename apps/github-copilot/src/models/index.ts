/** Wires models to the host, the page and the path of a request. */
import type { Context } from '@deepseek-ai/cordis';
import { onCredentialChange, serveRoutes } from '@dsh-tack/host';
import { Refused } from '../access/failures.ts';
import { outdatesModels } from '../access/refusal.ts';
import { PLUGIN } from '../contract.ts';
import type { Core } from '../core.ts';
import type { Models } from '../turns/call.ts';
import { Catalog } from './catalog.ts';
import { modelsContract } from './contract.ts';
import { describeModel, describeOffer } from './picker.ts';
import { modelHandlers } from './routes.ts';

export function startModels(ctx: Context, core: Core): Models & { readonly catalog: Catalog } {
  const { settings, accounts, api } = core;
  const catalog = new Catalog(api, settings);
  serveRoutes(ctx, PLUGIN, modelsContract, modelHandlers(core, catalog));
  onCredentialChange(ctx, (ref) => {
    for (const account of accounts.all()) if (account.credentialRef === ref) catalog.forget(account);
  });

  return {
    catalog,
    offer: async (account) => describeOffer(await catalog.list(account), settings.get().longContext),
    describe: async (account, id) =>
      describeModel(await catalog.find(account, id), settings.get().longContext),
    choose: async ({ account }, { model: requested }) => ({
      model: await catalog.find(account, requested),
      evidence: { requested },
    }),
    onFailure({ turn }, failure) {
      if (failure instanceof Refused && outdatesModels(failure.refusal)) catalog.forget(turn.account);
    },
  };
}
