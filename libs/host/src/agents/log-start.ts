/** What can be done for a session's log before its agent starts. */
import type { Context } from '@deepseek-ai/cordis';
import type { SessionHeader } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-session-persistence';
import { service } from '../plugin/seams.ts';
import { writeFailureMessage } from '../plugin/write-failures.ts';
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
export async function markResume(ctx: Context, { header, events }: SessionLog): Promise<void> {
  // In a live session, the mark would declare a running compaction dead.
  if (service(ctx, 'sessions').get(header.id) || events.at(-1)?.type === RESUME_MARK) return;
  try {
    await sharedStore(ctx)?.append(header.id, [
      { type: RESUME_MARK, seq: events.length, time: Date.now(), data: {} },
    ]);
  } catch (error) {
    // The host also refuses the mark while another resume is under way. Ours then waits its turn in the host.
    if (writeFailureMessage(error) !== undefined) throw error;
  }
}

/** Later hosts open a log for one writer, which must be the agent. */
function sharedStore(ctx: Context): Context['sessionPersistence'] | undefined {
  const persistence = ctx.get('sessionPersistence');
  return persistence && !('open' in persistence) ? persistence : undefined;
}
