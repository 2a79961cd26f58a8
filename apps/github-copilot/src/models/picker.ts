/** How models appear to the host. */
import type { LlmResolvedModelInfo, ReasoningEffortId } from '@deepseek-ai/dsh-llm';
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

/** The picker shows an error, where it would silently leave out an empty list. */
export function describeOffer(models: readonly CopilotModel[], longContext: boolean): LlmResolvedModelInfo[] {
  const offered = models.filter(({ hidden }) => hidden === undefined);
  if (offered.length > 0) return offered.map((model) => describeModel(model, longContext));
  throw new Error('Your Copilot plan offers no selectable models. See why under Settings → GitHub Copilot.');
}
