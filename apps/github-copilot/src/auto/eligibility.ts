/** The hard checks. They come before every preference, and no weight can outvote them. */
import { promptLimitOf, type CopilotModel } from '../models/model.ts';

export interface Needs {
  readonly promptTokens: number;
  /** The media types of the images anywhere in the conversation. */
  readonly imageTypes: readonly string[];
}

export interface Limits {
  readonly excludedModelIds: readonly string[];
  readonly longContext: boolean;
}

/** What Auto may use at all. A model that Copilot may refuse is only ever picked by hand. */
export function poolOf(models: readonly CopilotModel[], { excludedModelIds }: Limits): CopilotModel[] {
  return models.filter(
    ({ id, hidden, unverified }) => !hidden && !unverified && !excludedModelIds.includes(id),
  );
}

export function readsImages({ vision, imageTypes: listed }: CopilotModel, { imageTypes }: Needs): boolean {
  return imageTypes.every((type) => vision && (listed?.includes(type) ?? true));
}

export function holdsPrompt(model: CopilotModel, needs: Needs, { longContext }: Limits): boolean {
  return needs.promptTokens <= (promptLimitOf(model, longContext) ?? Infinity);
}

/** A size is only an estimate, and compaction can shrink it. So it never rules out the roomiest models. */
export function withinReach(models: readonly CopilotModel[], needs: Needs, limits: Limits): Needs {
  const rooms = eligible(models, { ...needs, promptTokens: 0 }, limits).map(
    (model) => promptLimitOf(model, limits.longContext) ?? Infinity,
  );
  return { ...needs, promptTokens: Math.min(needs.promptTokens, Math.max(0, ...rooms)) };
}

export function eligible(models: readonly CopilotModel[], needs: Needs, limits: Limits): CopilotModel[] {
  return poolOf(models, limits).filter(
    (model) => readsImages(model, needs) && holdsPrompt(model, needs, limits),
  );
}
