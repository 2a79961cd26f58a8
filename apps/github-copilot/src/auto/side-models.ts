/** The models for the work beside a turn: its assessment, its title and a summary. No draw decides these. */
import { CATEGORIES, promptLimitOf, type CopilotModel } from '../models/model.ts';
import type { Policy } from './choice.ts';
import { eligible, poolOf, type Needs } from './eligibility.ts';
import { costsOf } from './prices.ts';

type Rank = (model: CopilotModel, index: number) => number | boolean;

export function classifierOf(models: readonly CopilotModel[], policy: Policy): CopilotModel | undefined {
  return first(
    poolOf(models, policy).filter(({ category }) => category === 'lightweight'),
    ({ id }) => policy.highCostModelIds.includes(id),
    ({ efforts }) => !efforts.some(({ id }) => id === 'none'),
  );
}

export function titleModelOf(
  models: readonly CopilotModel[],
  needs: Needs,
  policy: Policy,
): CopilotModel | undefined {
  return cheapestFirst(models, needs, policy)[0];
}

export function cheapestFirst(models: readonly CopilotModel[], needs: Needs, policy: Policy): CopilotModel[] {
  const pool = eligible(models, needs, policy);
  const costs = costsOf(pool, needs);
  return inOrder(
    pool,
    ({ id }) => policy.highCostModelIds.includes(id),
    (_model, index) => costs[index] ?? Infinity,
    ({ category }) => (category ? CATEGORIES.indexOf(category) : Infinity),
  );
}

/** The model that has the conversation in its cache, or else the roomiest: a size that is only estimated bars none. */
export function summaryModelOf(
  models: readonly CopilotModel[],
  needs: Needs,
  policy: Policy,
  previous: string | undefined,
): CopilotModel | undefined {
  return (
    eligible(models, needs, policy).find(({ id }) => id === previous) ??
    first(
      eligible(models, { ...needs, promptTokens: 0 }, policy),
      (model) => needs.promptTokens > (promptLimitOf(model, policy.longContext) ?? 0),
      ({ id }) => policy.highCostModelIds.includes(id),
      (model) => -(promptLimitOf(model, policy.longContext) ?? 0),
    )
  );
}

function first(models: readonly CopilotModel[], ...ranks: Rank[]): CopilotModel | undefined {
  return inOrder(models, ...ranks)[0];
}

/** From the lowest by each rank in turn, and then by id. */
function inOrder(models: readonly CopilotModel[], ...ranks: Rank[]): CopilotModel[] {
  const ranked = models.map((model, index) => ({
    model,
    keys: ranks.map((rank) => Number(rank(model, index))),
  }));
  ranked.sort(
    (left, right) =>
      left.keys.map((key, at) => key - (right.keys[at] ?? 0)).find(Boolean) ??
      (left.model.id < right.model.id ? -1 : 1),
  );
  return ranked.map(({ model }) => model);
}
