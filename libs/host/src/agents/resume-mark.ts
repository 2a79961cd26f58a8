/**
 * A resume begins by marking where the stored log ends. If the host cannot write that mark, it refuses every later
 * write and resume of the session until it restarts. It writes none for a log that ends with one, so ours goes first.
 */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-session-persistence';
import { service } from '../plugin/seams.ts';
import type { SessionLog } from '../sessions/log.ts';

const MARK = 'session/end-seed';

/** A failure here leaves the log as it was, and the resume can be tried again. */
export async function markResume(ctx: Context, { header, events }: SessionLog): Promise<void> {
  const persistence = service(ctx, 'sessionPersistence');
  // Later hosts open a log for one writer, which must be the resume.
  if ('open' in persistence) return;
  // In a live session, the mark would declare a running compaction dead.
  if (service(ctx, 'sessions').get(header.id) || events.at(-1)?.type === MARK) return;
  await persistence.append(header.id, [{ type: MARK, seq: events.length, time: Date.now(), data: {} }]);
}
