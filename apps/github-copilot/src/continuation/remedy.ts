/**
 * What to tell someone whose history Copilot has refused. A chat channel or a headless run has no page,
 * so what works everywhere comes first.
 */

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
  const pill = followsParent ? 'the main session’s' : 'the';
  return `${CAUSE} Pick another model, start a new session, or turn on visible-history continuation in ${pill} credits pill.`;
}
