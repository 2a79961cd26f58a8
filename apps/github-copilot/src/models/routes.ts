/** Answers the page's questions about models. */
import type { Handlers } from '@dsh-tack/host';
import type { Core } from '../core.ts';
import type { Catalog } from './catalog.ts';
import type { modelsContract } from './contract.ts';
import { promptLimitOf } from './model.ts';

export function modelHandlers(
  { settings, accounts }: Core,
  catalog: Catalog,
): Handlers<typeof modelsContract> {
  return {
    async models({ account }) {
      const models = await catalog.list(accounts.byId(account));
      return models.map((model) => ({
        id: model.id,
        name: model.name,
        promptTokens: promptLimitOf(model, settings.get().longContext) ?? null,
        hidden: model.hidden ?? null,
        unverified: model.unverified,
      }));
    },
    refreshModels: ({ account }) => catalog.refresh(accounts.byId(account)).then(() => null),
  };
}
