/** Copilot names and counts tokens as a summary does: its input includes the cache, and its output reasoning. */
import { allow } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import type { Usage } from '../../transcripts/summary.ts';

/** An AI credit is a cent, and a billion of these units. The field `cost` counts premium requests, not money. */
const NANO_AIU_PER_DOLLAR = 1e11;

export function usageIn(fields: Fields, source: string, at: number): Usage {
  const usage = {
    at,
    source,
    model: allow.name(fields.model),
    tokens: {
      inputTokens: allow.count(fields.inputTokens),
      cacheReadTokens: allow.count(fields.cacheReadTokens),
      cacheWriteTokens: allow.count(fields.cacheWriteTokens),
      outputTokens: allow.count(fields.outputTokens),
    },
  };
  const charge = chargeIn(fields);
  return charge === null ? usage : { ...usage, dollars: charge / NANO_AIU_PER_DOLLAR };
}

/** A request has its charge in `copilotUsage`. A shutdown has a total, which is also 0 where none was reported. */
function chargeIn({ copilotUsage, totalNanoAiu, aiCreditsStatus = 'complete' }: Fields): number | null {
  const charge = fieldsOf(copilotUsage).totalNanoAiu ?? (totalNanoAiu === 0 ? null : totalNanoAiu);
  const isAmount = typeof charge === 'number' && Number.isFinite(charge) && charge >= 0;
  return isAmount && aiCreditsStatus === 'complete' ? charge : null;
}
