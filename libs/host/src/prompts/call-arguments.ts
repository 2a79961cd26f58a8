/** A request for approval names a call, and only the session's log has that call's arguments. */
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-tools';
import { eventsOf } from '../sessions/log.ts';

/** A model can repeat an id, so only the current step counts, and only if one call in it has the id. */
export function argumentsOfCall(session: Session, callId: string | undefined): unknown {
  const events = eventsOf(session);
  const step = events.slice(events.findLastIndex(({ type }) => type === 'step/start') + 1);
  const found = step.flatMap((event) => argumentsIn(event, callId));
  return found.length === 1 ? found[0] : undefined;
}

function argumentsIn(event: SessionEvent, callId: string | undefined): unknown[] {
  if (isProgramsCall(event)) return event.data.subCallId === callId ? [event.data.arguments] : [];
  if (event.type !== 'tool/call' || event.data.callId !== callId) return [];
  try {
    return [JSON.parse(event.data.arguments || '{}')];
  } catch {
    return [undefined];
  }
}

/** A call that a `run_code` program makes. The second name is that of DSH 0.1.5 and later. */
function isProgramsCall(event: SessionEvent): event is SessionEvent<'tool/code-dispatch-start'> {
  return ['tool/code-dispatch-start', 'tool/ptc-dispatch-start'].includes(event.type);
}
