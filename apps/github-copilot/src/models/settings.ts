/** The settings of models and of Auto. */
import * as z from 'zod';
import { autoFields } from '../auto/settings.ts';

const MINUTE_MS = 60_000;
const MAX_MARKED_MODELS = 512;

const modelIds = z.array(z.string().trim().min(1)).max(MAX_MARKED_MODELS).default([]);

export const modelsFields = {
  ...autoFields,
  excludedModelIds: modelIds.describe('Models that neither the picker nor Auto offers'),
  highCostModelIds: modelIds.describe('Models that Auto picks a fifth as often'),
  followParentModel: z
    .boolean()
    .default(false)
    .describe('Subagents use the model that their parent uses now'),
  longContext: z.boolean().default(false).describe('Let a prompt grow into the dearer long-context tier'),
  accountModelTtlMs: z
    .int()
    .min(1000)
    .default(24 * 60 * MINUTE_MS)
    .describe('How long the list of models is reused'),
  accountModelFailureCooldownMs: z
    .int()
    .min(0)
    .default(5 * MINUTE_MS)
    .describe('How long the picker waits after the list could not be read'),
};
