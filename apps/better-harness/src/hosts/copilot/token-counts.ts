/** Copilot names and counts tokens as a summary does: its input includes the cache, and its output reasoning. */
import { allow } from '@dsh-tack/evidence';
import type { Fields } from '../../transcripts/fields.ts';
import { perToken, type Usage } from '../../transcripts/summary.ts';

export function usageIn(fields: Fields, source: string, at: number): Usage {
  return {
    at,
    source,
    model: allow.name(fields.model),
    tokens: perToken((kind) => allow.count(fields[kind])),
  };
}
