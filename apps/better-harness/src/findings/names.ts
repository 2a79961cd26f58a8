/** Puts names from transcripts and the project's files into a finding's sentences. */
import { code } from '../report/plain-text.ts';

const MAX_LISTED = 5;

export function listed(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  return distinct.slice(0, MAX_LISTED).map(code).join(', ') + (distinct.length > MAX_LISTED ? ', …' : '');
}
