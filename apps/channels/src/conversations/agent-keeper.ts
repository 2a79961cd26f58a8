/**
 * Holds the agents of channel sessions for as long as the plugin runs, whether or not their binding does.
 * The web page resumes any cold session that it shows and keeps it for good, and we never adopt its agents.
 */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-permission-presets';
import type { SessionId } from '@deepseek-ai/dsh-session';
import { currentModel, mountSchedule, readSession, service } from '@dsh-tack/host';
import { createAgent, resumeAgent, type AgentPlan, type OwnedAgent } from '@dsh-tack/host/agents';
import type { Scope } from '../bindings/scope.ts';
import type { HeadStart } from './head-start.ts';
import { isChannelSession } from './session-ids.ts';

export class AgentKeeper {
  readonly #ctx: Context;
  readonly #held = new Map<string, Promise<OwnedAgent>>();
  readonly #headStart: HeadStart;
  #closed = false;

  /** Until `resumeAll` is over, nobody else can open a channel session. */
  constructor(ctx: Context, headStart: HeadStart) {
    this.#ctx = ctx;
    this.#headStart = headStart;
  }

  /** The session is on disk, with its permissions, before anything refers to it. */
  async create(sessionId: string, scope: Scope): Promise<OwnedAgent> {
    const { workspace: cwd, model = currentModel(this.#ctx), permissionPreset } = scope;
    const plan = { ...this.#planFor(sessionId, model), cwd };
    const owned = await this.#hold(sessionId, createAgent(this.#ctx, plan));
    try {
      if (permissionPreset !== undefined) {
        service(this.#ctx, 'permissionPresets').set(owned.agent.session, permissionPreset);
      }
      await owned.flush();
      return owned;
    } catch (error) {
      await this.release(sessionId);
      throw error;
    }
  }

  /** The agent that is held already, or a resumed one. */
  resume(sessionId: string): Promise<OwnedAgent> {
    const attempt = (): Promise<OwnedAgent> => this.#resume(sessionId);
    return (
      this.#held.get(sessionId) ?? this.#hold(sessionId, this.#headStart.outlastRivals(sessionId, attempt))
    );
  }

  /** A session that cannot be resumed is reported when its chat next writes. */
  async resumeAll(sessionIds: readonly string[]): Promise<void> {
    for (const id of sessionIds) if (!this.#closed) await this.resume(id).catch(() => undefined);
    this.#headStart.end();
  }

  async release(sessionId: string): Promise<void> {
    const holding = this.#held.get(sessionId);
    this.#held.delete(sessionId);
    await holding?.then((owned) => owned.dispose());
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled([...this.#held.keys()].map((id) => this.release(id)));
  }

  #planFor(sessionId: string, model: AgentPlan['model']): AgentPlan {
    const setup: AgentPlan['setup'] = (agentCtx, { session }) => {
      this.#headStart.claim(session);
      return mountSchedule(agentCtx);
    };
    return { sessionId, model, setup };
  }

  #hold(sessionId: string, starting: Promise<OwnedAgent>): Promise<OwnedAgent> {
    const forget = (): void => {
      if (this.#held.get(sessionId) === starting) this.#held.delete(sessionId);
    };
    this.#held.set(sessionId, starting);
    // The host disposes every agent when one of its own rows is reloaded.
    starting.then(({ agent }) => agent.ctx.effect(() => forget)).catch(forget);
    return starting;
  }

  async #resume(sessionId: string): Promise<OwnedAgent> {
    if (!isChannelSession(sessionId)) throw new Error('it is not a channel session');
    if (this.#ctx.agents.get(sessionId as SessionId)) throw new Error('the web page has taken it over');
    const { events } = await readSession(this.#ctx, sessionId);
    const owned = await resumeAgent(this.#ctx, this.#planFor(sessionId, currentModel(this.#ctx, events)));
    // A clean stop cancels what was waiting. After a crash it is still there, and the next task would wake it.
    const { inbox } = owned.agent;
    for (const { id, source } of [...inbox.nextStep, ...inbox.nextTurn])
      if (source.kind === 'user') inbox.remove(id);
    return owned;
  }
}
