/** The settings of Auto. */
import * as z from 'zod';

export const autoFields = {
  autoSemanticAssessment: z
    .boolean()
    .default(true)
    .describe('Ask a lightweight model about a task that is unknown locally'),
  autoPriceWeighting: z
    .boolean()
    .default(true)
    .describe('Let Efficiency and Balance weigh prices and the cache'),
  autoAllocationEvidence: z
    .boolean()
    .default(true)
    .describe('Keep the candidates and chances of each choice'),
};
