/** Reads main's log or a chat's own, and tells one that is gone from one that is damaged. */
import type { Context } from '@deepseek-ai/cordis';
import { createLog, listStoredSessions, readSession, RouteError, type SessionLog } from '@dsh-tack/host';

export async function readIfStored(ctx: Context, sessionId: string): Promise<SessionLog | undefined> {
  try {
    return await readSession(ctx, sessionId);
  } catch (error) {
    if (!(await listStoredSessions(ctx)).some(({ id }) => id === sessionId)) return undefined;
    createLog(ctx).warn(`Could not read session ${sessionId}`, error);
    throw new RouteError(
      'log-unreadable',
      "DSH cannot read this conversation's log. Try again, or start a side chat from another session.",
      500,
    );
  }
}

export async function readMain(ctx: Context, mainId: string): Promise<SessionLog> {
  const main = await readIfStored(ctx, mainId);
  if (main) return main;
  throw new RouteError('no-main', 'The main session was not found. Open another session and ask there.', 404);
}

/** A read waits for the last writes of a disposed session, which would bring a removed log back. */
export async function lastWrites(ctx: Context, sessionId: string): Promise<void> {
  await readSession(ctx, sessionId).catch(() => undefined);
}
