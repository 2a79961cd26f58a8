/** The host's own fences for each mode, which are events in a session's log. No mode has more than main has. */
import type {} from '@deepseek-ai/dsh-sandbox-policy';
import type { Session, SessionEvent, SessionEventMap } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-user-approval';
import { eventsOf } from '@dsh-tack/host';
import type { Mode } from '../transcript/state.ts';

export interface Fences {
  readonly sandbox: SessionEventMap['sandbox/mode']['mode'];
  readonly approval: SessionEventMap['approval/policy']['policy'];
}

const CAUTIOUS: Fences = { sandbox: 'read-only', approval: 'ask' };

/** The host writes both into each new session. What main's log does not tell is taken cautiously. */
export function fencesFor(mode: Mode, main: readonly SessionEvent[] = []): Fences {
  if (mode === 'read-only') return CAUTIOUS;
  const { sandbox = CAUTIOUS.sandbox, approval = CAUTIOUS.approval } = loggedFences(main);
  return { sandbox, approval: mode === 'ask' ? 'ask' : approval };
}

export function setFences(session: Session, { sandbox, approval }: Fences): void {
  const logged = loggedFences(eventsOf(session));
  if (logged.sandbox !== sandbox) session.append('sandbox/mode', { mode: sandbox });
  if (logged.approval !== approval) session.append('approval/policy', { policy: approval });
}

function loggedFences(events: readonly SessionEvent[]): { [Key in keyof Fences]: Fences[Key] | undefined } {
  return {
    sandbox: events.findLast((event) => event.type === 'sandbox/mode')?.data.mode,
    approval: events.findLast((event) => event.type === 'approval/policy')?.data.policy,
  };
}
