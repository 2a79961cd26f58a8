/** The first line of a DSH log. */
import { allow } from '@dsh-tack/evidence';
import type { Fields } from '../../transcripts/fields.ts';

export const LOG_VERSION = 0;

/**
 * A subagent has both marks. A fork has only a parent. A side chat has only the origin, which hides it from the
 * list of sessions: a person types into both, so each is a session.
 */
export function parentOf({ origin, parentSession }: Fields): string | null {
  return origin === 'subagent' ? allow.name(parentSession) : null;
}
