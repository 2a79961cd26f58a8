/** What can be done for a session's log before its agent starts. */
import type { Context } from '@deepseek-ai/cordis';
import type { SessionHeader } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-session-persistence';
import { service } from '../plugin/seams.ts';
import type { SessionLog } from '../sessions/log.ts';

const RESUME_MARK = 'session/end-seed';

/** Has the host search its store for the new id now, which it would otherwise do before the first write. It writes nothing. */
export async function announceLog(ctx: Context, header: SessionHeader): Promise<void> {
  await sharedStore(ctx)?.create(header);
}

/**
 * A resume begins by marking where the stored log ends. If the host cannot write that mark, it refuses every later
 * write and resume of the session until it restarts. It writes none for a log that ends with one, so ours goes
 * first, and a failure leaves the log as it was.
 */
export async function markResume(ctx: Context, { header: { id }, events }: SessionLog): Promise<void> {
  // In a live session, the mark would declare a running compaction dead.
  const needsMark = (log: SessionLog['events']): boolean =>
    !service(ctx, 'sessions').get(id) && log.at(-1)?.type !== RESUME_MARK;
  const store = sharedStore(ctx);
  if (store === undefined || !needsMark(events)) return;
  // This waits out a resume that is under way, such as a page's. Beside one, our mark is refused or takes the place
  // of that resume's own. Nothing may be awaited between this and the append, or another could get ahead.
  const settled = (await store.load(id)).events;
  if (!needsMark(settled)) return;
  await store.append(id, [{ type: RESUME_MARK, seq: settled.length, time: Date.now(), data: {} }]);
}

/** Later hosts open a log for one writer, which must be the agent. */
function sharedStore(ctx: Context): Context['sessionPersistence'] | undefined {
  const persistence = ctx.get('sessionPersistence');
  return persistence && !('open' in persistence) ? persistence : undefined;
}
