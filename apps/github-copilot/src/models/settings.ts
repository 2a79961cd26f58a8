/** The settings of models and of Auto. */
import * as z from 'zod';

const MINUTE_MS = 60_000;

export const modelsFields = {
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
