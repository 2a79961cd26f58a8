/** Copies a chat into a normal session, with main's permissions and in main's workspace. */
import type { Context } from '@deepseek-ai/cordis';
import type { SessionId } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-session-title';
import type {} from '@deepseek-ai/dsh-workspace';
import { forkForUser, service } from '@dsh-tack/host';
import type { Awake } from '../chats/chat.ts';
import { readIfStored } from '../chats/logs.ts';
import { KEPT_TEXT } from '../fork/boundary.ts';
import { noteOn } from '../fork/notes.ts';
import { fencesFor, setFences } from '../modes/fences.ts';

export async function keepAsSession(ctx: Context, { record, recorder }: Awake): Promise<string> {
  const main = await readIfStored(ctx, record.mainId);
  const kept = await forkForUser(ctx, record.sessionId);
  setFences(kept.session, fencesFor('like-main', main?.events));
  // Straight into the history: the host empties an agent's inbox when it stops.
  for (const note of [...recorder.notes.owed, noteOn('kept', kept.session, KEPT_TEXT)]) {
    kept.session.append('user/message', note, { surfaceOp: 'append' });
  }
  ctx.get('sessionTitle')?.rename(kept.session, record.title);
  await service(ctx, 'sessions').flush(kept.session);

  const workspaces = ctx.get('workspaceRegistry')?.list() ?? [];
  const workspace =
    workspaces.find(({ sessionIds }) => sessionIds.includes(record.mainId as SessionId)) ??
    workspaces.find(({ path }) => path === record.cwd);
  await workspace?.attachSession(kept.id);
  return kept.id;
}
