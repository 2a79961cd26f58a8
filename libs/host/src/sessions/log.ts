/** Reads session logs through the host. The files themselves differ by version and are never parsed. */
import type { Context } from '@deepseek-ai/cordis';
import type { Session, SessionEvent, SessionHeader, SessionId } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-session-persistence';
import { MissingSeamError, service } from '../plugin/seams.ts';

export interface SessionLog {
  readonly header: SessionHeader;
  readonly events: readonly SessionEvent[];
}

interface AnySession {
  readonly events?: readonly SessionEvent[];
  snapshotEvents?(): readonly SessionEvent[];
}

interface LogHandle {
  readonly header: SessionHeader;
  read(): Promise<{ events: readonly SessionEvent[] } | SessionEvent[]>;
  close(): Promise<void>;
}

interface AnyPersistence {
  list(): Promise<readonly (SessionHeader | { header: SessionHeader })[]>;
  open?(id: string, mode: 'read'): Promise<LogHandle>;
  inspect?(id: string): Promise<{ meta: SessionHeader; events: readonly SessionEvent[] }>;
}

export function eventsOf(session: Session): readonly SessionEvent[] {
  const anySession: AnySession = session;
  const events = anySession.snapshotEvents?.() ?? anySession.events;
  if (events === undefined) throw new MissingSeamError('way to read a session');
  return events;
}

/** The live session if there is one, else the stored one. It starts no agent, and rejects for an unknown id. */
export async function readSession(ctx: Context, id: string): Promise<SessionLog> {
  const live = ctx.get('sessions')?.get(id as SessionId);
  if (live !== undefined) return { header: live.header, events: eventsOf(live) };

  const persistence: AnyPersistence = service(ctx, 'sessionPersistence');
  if (persistence.open) return readAndClose(await persistence.open(id, 'read'));
  if (!persistence.inspect) throw new MissingSeamError('way to read a stored session');
  const { meta, events } = await persistence.inspect(id);
  return { header: meta, events };
}

/** Whether the session began as a copy of another's history. Each host spells this its own way. */
export function isSeeded(header: SessionHeader): boolean {
  return 'isSeeded' in header ? header.isSeeded === true : (header.seedLength ?? 0) > 0;
}

export async function listStoredSessions(ctx: Context): Promise<SessionHeader[]> {
  const persistence: AnyPersistence = service(ctx, 'sessionPersistence');
  return (await persistence.list()).map((row) => ('header' in row ? row.header : row));
}

async function readAndClose(handle: LogHandle): Promise<SessionLog> {
  try {
    const page = await handle.read();
    return { header: handle.header, events: Array.isArray(page) ? page : page.events };
  } finally {
    await handle.close();
  }
}
