/** The setting of visible-history continuation. Each session's own policy is kept beside the settings. */
import * as z from 'zod';

export const continuationFields = {
  continuationDefault: z
    .boolean()
    .default(true)
    .describe('Whether new sessions leave out reasoning that Copilot would refuse'),
};
