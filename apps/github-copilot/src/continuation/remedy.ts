/** What to tell someone whose history Copilot has refused. It works in a chat channel too, which has no page. */
import { TURN_ON } from './switch-command.ts';

export interface Refused {
  readonly on: boolean;
  readonly followsParent: boolean;
  /** How many replies went out with their reasoning. */
  readonly replayed: number;
}

const CAUSE = 'Copilot no longer accepts this session’s earlier reasoning, though you are still signed in.';

export function remedyFor({ on, followsParent, replayed }: Refused): string {
  if (replayed === 0) {
    return 'Copilot refused this session’s history, though it held no reasoning. Pick another model or start a new session.';
  }
  if (on) return `${CAUSE} Try again, and that reasoning is left out.`;
  const where = followsParent ? ' in the main session' : '';
  return `${CAUSE} Pick another model, or turn on visible-history continuation, which leaves that reasoning out, by sending ${TURN_ON}${where}.`;
}
