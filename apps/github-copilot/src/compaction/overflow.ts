/** Reads a refusal for size. No other failure says anything about how much fits. */
import type { Reply } from './calls.ts';

/** Copilot's wording, and Anthropic's. */
const COUNTS = /count of (\d+) exceeds the limit of (\d+)|(\d+) tokens > (\d+) maximum/;
/** Text is not evenly dense, so a cut to the exact share would often be refused again. */
const MARGIN = 0.9;
const BLIND_SHARE = 0.5;

/** The share of a refused request that should fit, or nothing if its size was not the trouble. */
export function shareThatFits({ reason }: Reply): number | undefined {
  if (reason.kind !== 'error' || reason.failure.code !== 'CONTEXT_WINDOW_EXCEEDED') return undefined;
  const [counted = 0, limit = 0] =
    COUNTS.exec(reason.failure.message)?.slice(1).filter(Boolean).map(Number) ?? [];
  return limit < counted ? (MARGIN * limit) / counted : BLIND_SHARE;
}
