/** Creates and resumes the agents of a scope. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-permission-presets';
import type { SessionId } from '@deepseek-ai/dsh-session';
import {
  createAgent,
  currentModel,
  readSession,
  resumeAgent,
  service,
  type OwnedAgent,
} from '@dsh-tack/host';
import type { Scope } from '../bindings/scope.ts';
import { isChannelSession, newSessionId } from './session-ids.ts';

export async function createChannelAgent(ctx: Context, scope: Scope, scopeKey: string): Promise<OwnedAgent> {
  const { workspace, model = currentModel(ctx), permissionPreset } = scope;
  const owned = await createAgent(ctx, { sessionId: newSessionId(scopeKey), cwd: workspace, model });
  return prepared(owned, ({ session }) => {
    if (permissionPreset !== undefined) service(ctx, 'permissionPresets').set(session, permissionPreset);
  });
}

export async function resumeChannelAgent(
  ctx: Context,
  scope: Scope,
  scopeKey: string,
  sessionId: string,
): Promise<OwnedAgent> {
  if (ctx.agents.get(sessionId as SessionId)) throw new Error('the web page has taken it over');
  const { header, events } = await readSession(ctx, sessionId);
  if (!isChannelSession(sessionId, scopeKey) || header.cwd !== scope.workspace) {
    throw new Error('it belongs to another workspace');
  }
  const owned = await resumeAgent(ctx, { sessionId, model: scope.model ?? currentModel(ctx, events) });
  // A clean stop cancels what was waiting. After a crash it is still there, and the next task would wake it.
  return prepared(owned, ({ inbox }) => inbox.clear());
}

/** The session is on disk as prepared before anything refers to it. */
async function prepared(
  owned: OwnedAgent,
  prepare: (agent: OwnedAgent['agent']) => void,
): Promise<OwnedAgent> {
  try {
    prepare(owned.agent);
    await owned.flush();
    return owned;
  } catch (error) {
    await owned.dispose();
    throw error;
  }
}
