/** The settings of hosted search, and of which provider searches. */
import * as z from 'zod';
import { FALLBACKS, PRIMARIES } from './choices.ts';

const MAX_TIMER_MS = 2 ** 31 - 1;
const MAX_PROVIDERS = 64;

const deadline = z.int().min(1).max(MAX_TIMER_MS);

export const searchFields = {
  searchProvider: z.enum(PRIMARIES).default('auto').describe('Who searches first'),
  searchFallback: z.enum(FALLBACKS).default('none').describe('Who searches when the first has failed'),
  enabled: z.boolean().default(true).describe('Copilot may be asked to search'),
  providers: z
    .array(z.string().trim().min(1))
    .max(MAX_PROVIDERS)
    .default([])
    .describe('The chat providers whose sessions may search with Copilot. Empty allows all'),
  searchModel: z
    .string()
    .trim()
    .default('')
    .describe('The one model that searches. Empty lets the plugin pick'),
  probe: z.boolean().default(true).describe('A model must pass a test search before it gets a query'),
  includeSources: z.boolean().default(true).describe('List the pages behind an answer'),
  stripServerTools: z.boolean().default(true).describe('Leave the hosted tool’s own steps out of a result'),
  idleTimeoutMs: deadline.default(300_000).describe('The deadline of one search by Copilot'),
  probeTimeoutMs: deadline.default(30_000).describe('The deadline of all the test searches before it'),
};
