/** The settings of the request budget and of compaction. */
import * as z from 'zod';

export const budgetFields = {
  requestBudgetSafetyTokens: z
    .int()
    .min(0)
    .default(4096)
    .describe('Kept free of a model’s prompt limit, since sizes are estimates'),
  requestBudgetPressureRatio: z
    .number()
    .gt(0)
    .max(1)
    .default(0.9)
    .describe('The share of the budget beyond which a conversation is compacted first'),
  compactionReasoning: z
    .enum(['prefer-low', 'preserve'])
    .default('prefer-low')
    .describe('Whether a summary with no effort of its own is written at low effort'),
  automaticRecovery: z
    .boolean()
    .default(true)
    .describe('Summarise in parts what is too long for one request'),
};
