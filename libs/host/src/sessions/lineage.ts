/**
 * Whose session is this? The plugins answer first, through one event, and then the session's header.
 * To the host, a side chat is a subagent with no parent; yet it belongs to main, and a person types into it.
 */
import type { Context } from '@deepseek-ai/cordis';
import type { SessionId } from '@deepseek-ai/dsh-session';

export interface Lineage {
  /** The session on whose behalf this one runs. A fork that the user made stands alone. */
  readonly parentId: string | undefined;
  readonly typedByPerson: boolean;
}

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** Plugins of different versions share this event, so its name and shape never change. */
    'dsh-tack/session-lineage'(sessionId: string): Lineage | undefined;
  }
}

/** For a plugin that owns sessions which their headers describe wrongly. */
export function answerLineage(ctx: Context, answer: (sessionId: string) => Lineage | undefined): void {
  ctx.on('dsh-tack/session-lineage', answer);
}

export function lineageOf(ctx: Context, sessionId: string): Lineage {
  const answered = ctx.bail('dsh-tack/session-lineage', sessionId);
  if (answered !== undefined) return answered;
  const header = ctx.get('sessions')?.get(sessionId as SessionId)?.header;
  return header?.origin === 'subagent'
    ? { parentId: header.parentSession, typedByPerson: false }
    : { parentId: undefined, typedByPerson: true };
}

export function rootSessionOf(ctx: Context, sessionId: string): string {
  const visited = new Set<string>();
  let current = sessionId;
  while (!visited.has(current)) {
    visited.add(current);
    current = lineageOf(ctx, current).parentId ?? current;
  }
  return current;
}
