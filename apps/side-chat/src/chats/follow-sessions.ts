/** What the stored chats ask of the host's sessions, whether or not any of them is open. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-session-title';
import { answerLineage, createLog } from '@dsh-tack/host';
import { NO_AGENTS } from '../modes/policy.ts';
import type { Directory } from './directory.ts';

export function followSessions(ctx: Context, directory: Directory): void {
  answerLineage(ctx, (sessionId) => {
    const record = directory.ofSession(sessionId);
    return record && { parentId: record.mainId, typedByPerson: true };
  });

  // A subagent would be outside the mode's guard and out of sight, and a preset can give the tool for it any name.
  ctx.on('session/created', ({ header: { origin, parentSession } }) => {
    if (origin === 'subagent' && parentSession && directory.ofSession(parentSession)) {
      throw new Error(NO_AGENTS);
    }
  });

  // The list keeps main's title, so that showing it never reads a log.
  ctx.on('session/event', (main, event) => {
    if (event.type !== 'session/title') return;
    for (const [chatId] of directory.entries().filter(([, record]) => record.mainId === main.id)) {
      directory
        .update(chatId, { mainTitle: event.data.title })
        .catch((error: unknown) => createLog(ctx).warn("Could not note a session's new title", error));
    }
  });
}
