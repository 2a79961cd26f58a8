/** A chat's log on disk. The host has no way to measure or delete a session, but it tells where one is. */
import { rm, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import { logPathOf } from '@dsh-tack/host';
import type { ChatRecord } from '../chats/directory.ts';

export async function bytesOf(ctx: Context, { sessionId, cwd }: ChatRecord): Promise<number | null> {
  const path = logPathOf(ctx, sessionId, cwd);
  const stats = path === undefined ? undefined : await stat(path).catch(() => undefined);
  return stats?.size ?? null;
}

/** Gives whether it could. Only a folder that is named for the chat's own session is ever removed. */
export async function removeLog(ctx: Context, { sessionId, cwd }: ChatRecord): Promise<boolean> {
  const path = logPathOf(ctx, sessionId, cwd);
  if (path === undefined || basename(dirname(path)) !== sessionId) return false;
  await rm(dirname(path), { recursive: true, force: true });
  return true;
}
