/** The settings for how a request travels. */
import * as z from 'zod';

export const MAX_TIMER_MS = 2 ** 31 - 1;

export const wireFields = {
  chatStreamLiveness: z
    .boolean()
    .default(true)
    .describe('Bytes that hold no output, such as heartbeats, keep a reply alive for twice the idle time'),
  chatStreamIdleTimeoutMs: z
    .int()
    .min(1)
    .max(MAX_TIMER_MS)
    .default(5 * 60_000)
    .describe('The longest wait for the next bytes of a reply'),
  chatMaxRequestImageBytes: z
    .int()
    .min(1)
    .default(20 * 1024 * 1024)
    .describe('Older images are left out of a request beyond this size'),
  responsesRequestCompression: z
    .boolean()
    .default(false)
    .describe('Experimental: sends large Responses requests with gzip'),
  responsesOmitTemperature: z.boolean().default(false).describe('Never sends a temperature on Responses'),
};

export type WireSettings = z.output<z.ZodObject<typeof wireFields>>;
