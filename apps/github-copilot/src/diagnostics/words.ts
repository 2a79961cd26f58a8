/** The only words that local diagnostics can hold. */

export const OPERATIONS = ['identity', 'quota', 'models', 'compaction', 'compaction-in-parts'] as const;
export const OUTCOMES = [
  'completed',
  'cancelled',
  'signed-out',
  'denied',
  'limited',
  'timeout',
  'network',
  'server',
  'too-long',
  'other',
] as const;
export const DURATIONS = ['under-1s', 'under-10s', 'under-60s', 'longer'] as const;

export type Operation = (typeof OPERATIONS)[number];
export type Outcome = (typeof OUTCOMES)[number];
export type Duration = (typeof DURATIONS)[number];
