/** Where a session's log is, for measuring or removing it. Later hosts and the SQLite store do not tell. */
import type { Context } from '@deepseek-ai/cordis';
import type { SessionHeader } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-session-persistence';

/** It needs no header, so it also finds a log that is damaged. */
export function logPathOf(ctx: Context, id: string, cwd: string | undefined): string | undefined {
  const persistence: Partial<Context['sessionPersistence']> | undefined = ctx.get('sessionPersistence');
  return persistence?.locate?.({ id, cwd } as SessionHeader)?.path;
}
