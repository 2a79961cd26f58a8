/** How models appear to the host. */
import type { LlmResolvedModelInfo, ReasoningEffortId } from '@deepseek-ai/dsh-llm';
import { poolOf, type Limits } from '../auto/eligibility.ts';
import { idOf, MODES, nameOf, type Mode } from '../auto/modes.ts';
import { promptLimitOf, type CopilotModel } from './model.ts';

/** Not `github-copilot`, which later hosts use for a route of their own. */
export const ROUTE = 'copilot';

export function describeModel(model: CopilotModel, longContext: boolean): LlmResolvedModelInfo {
  const contextWindow = promptLimitOf(model, longContext);
  const efforts = model.efforts.map(({ id }) => ({
    id: id as ReasoningEffortId,
    name: id.charAt(0).toUpperCase() + id.slice(1),
  }));
  return {
    provider: ROUTE,
    id: model.id,
    name: model.unverified ? `${model.name} (unverified)` : model.name,
    inputModalities: model.vision ? ['text', 'image'] : ['text'],
    ...(contextWindow !== undefined && { context: { contextWindow } }),
    ...(efforts.length > 0 && { reasoning: { efforts } }),
  };
}

/** Its window is the largest that every category can meet, so a long conversation narrows no choice of category. */
export function describeAuto(
  mode: Mode,
  models: readonly CopilotModel[],
  limits: Limits,
): LlmResolvedModelInfo {
  const pool = poolOf(models, limits);
  const categorised = pool.filter(({ category }) => category !== undefined);
  const groups = Map.groupBy(categorised.length > 0 ? categorised : pool, ({ category }) => category);
  const largest = [...groups.values()].map((group) =>
    Math.max(...group.map((model) => promptLimitOf(model, limits.longContext) ?? Infinity)),
  );
  const contextWindow = Math.min(...largest);
  return {
    provider: ROUTE,
    id: idOf(mode),
    name: nameOf(mode),
    inputModalities: pool.some(({ vision }) => vision) ? ['text', 'image'] : ['text'],
    ...(contextWindow < Infinity && { context: { contextWindow } }),
  };
}

/** The picker shows an error, where it would silently leave out an empty list. */
export function describeOffer(models: readonly CopilotModel[], limits: Limits): LlmResolvedModelInfo[] {
  const selectable = models.filter(({ hidden }) => hidden === undefined);
  if (selectable.length === 0) {
    throw new Error(
      'Your Copilot plan offers no selectable models. See why under Settings → GitHub Copilot.',
    );
  }
  const offered = selectable.filter(({ id }) => !limits.excludedModelIds.includes(id));
  if (offered.length === 0) {
    throw new Error('Every Copilot model is excluded. Restore one under Settings → GitHub Copilot.');
  }
  const modes = poolOf(models, limits).length > 0 ? MODES : [];
  return [
    ...modes.map((mode) => describeAuto(mode, models, limits)),
    ...offered.map((model) => describeModel(model, limits.longContext)),
  ];
}
