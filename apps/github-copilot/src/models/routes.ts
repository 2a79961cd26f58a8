/** Answers the page's questions about models. */
import type { Context } from '@deepseek-ai/cordis';
import { readSession, RouteError, type Handlers } from '@dsh-tack/host';
import { allocationsOf } from '../auto/allocations.ts';
import type { Observations } from '../auto/observations.ts';
import type { Core } from '../core.ts';
import { attributionOf } from './attribution.ts';
import type { Catalog } from './catalog.ts';
import type { modelsContract, ModelSummary } from './contract.ts';
import { promptLimitOf, type CopilotModel } from './model.ts';

export function modelHandlers(
  ctx: Context,
  { settings, accounts, api }: Core,
  catalog: Catalog,
  observations: Observations,
): Handlers<typeof modelsContract> {
  return {
    async models({ account }) {
      const models = await catalog.list(accounts.byId(account));
      return models.map((model) => summaryOf(model, settings.get().longContext));
    },
    refreshModels: ({ account }) => catalog.refresh(accounts.byId(account)).then(() => null),
    async acceptModelTerms({ account: accountId, model }) {
      const account = accounts.byId(accountId);
      // The same request would undo a choice to turn the model off.
      if (!(await catalog.listNow(account)).some(({ id, hidden }) => id === model && hidden === 'terms')) {
        throw new RouteError('no-terms', `The model ${model} has no terms to accept. Refresh the models.`);
      }
      await api.send(account, {
        method: 'POST',
        path: `/models/${encodeURIComponent(model)}/policy`,
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ state: 'enabled' }),
      });
      await catalog.refresh(account);
      return null;
    },
    attribution: async ({ session, message }) =>
      attributionOf((await readSession(ctx, session)).events, message),
    async allocations({ session }) {
      const draws = await observations.of(session);
      return { allocations: allocationsOf(draws), observations: draws };
    },
  };
}

function summaryOf(model: CopilotModel, longContext: boolean): ModelSummary {
  const { id, name, vision, unverified, prices } = model;
  return {
    id,
    name,
    vision,
    unverified,
    category: model.category ?? null,
    promptTokens: promptLimitOf(model, longContext) ?? null,
    multiplier: model.multiplier ?? null,
    prices: prices ? { input: prices.input, output: prices.output } : null,
    hidden: model.hidden ?? null,
    terms: model.terms ?? null,
  };
}
