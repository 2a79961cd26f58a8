/** Narrows Auto's models to those that take the new prompt's images, and lets no earlier image rule them all out. */
import type { GenerateOptions } from '@deepseek-ai/dsh-llm';
import { objectionToPrompt } from '../images/outgoing.ts';
import type { CopilotModel } from '../models/model.ts';
import type { WireSettings } from '../wire/settings.ts';
import { needsOf } from './conversation.ts';
import { poolOf, readsImages, type Limits, type Needs } from './eligibility.ts';

export function fitToImages(
  models: readonly CopilotModel[],
  request: GenerateOptions,
  settings: Limits & Pick<WireSettings, 'chatMaxRequestImageBytes'>,
): { models: readonly CopilotModel[]; needs: Needs } {
  const needs = needsOf(request);
  const seeing = poolOf(models, settings).filter(({ vision }) => vision);
  if (needs.imageTypes.length === 0 || seeing.length === 0) return { models, needs };

  const objections = seeing.map((model) =>
    objectionToPrompt(request, model, settings.chatMaxRequestImageBytes),
  );
  const able = seeing.filter((_, at) => objections[at] === undefined);
  if (able.length === 0 && objections[0]) throw objections[0];
  // The wire puts a note in place of an earlier image that the chosen model does not read.
  const readsAll = able.some((model) => readsImages(model, needs));
  return { models: able, needs: readsAll ? needs : { ...needs, imageTypes: [] } };
}
