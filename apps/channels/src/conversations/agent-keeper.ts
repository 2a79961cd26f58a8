/**
 * Holds the agents of channel sessions for as long as the plugin runs, whether or not their binding does.
 * The web page resumes any cold session that it shows and keeps it for good, and we never adopt its agents.
 */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-permission-presets';
import type { SessionId } from '@deepseek-ai/dsh-session';
import { createLog, currentModel, mountSchedule, readSession, SerialQueue, service } from '@dsh-tack/host';
import { createAgent, resumeAgent, type AgentPlan, type OwnedAgent } from '@dsh-tack/host/agents';
import type { Scope } from '../bindings/scope.ts';
import { hasScheduled, refuseUnpromptedTurns, stopSubagents } from './background-work.ts';
import type { HeadStart } from './head-start.ts';
import { isChannelSession } from './session-ids.ts';

type Leaver = (sessionId: string) => Promise<void>;

export class AgentKeeper {
  readonly #ctx: Context;
  readonly #headStart: HeadStart;
  readonly #held = new Map<string, Promise<OwnedAgent>>();
  readonly #leaving = new Map<string, Promise<void>>();
  readonly #paused = new Set<string>();
  /** Paused, and opened without their schedules, which an agent can be given only when it starts. */
  readonly #dormant = new WeakSet<Agent>();
  readonly #leavers = new Set<Leaver>();
  /** Nobody waits for a paused session, so they are opened one at a time. */
  readonly #pauses = new SerialQueue();
  #closed = false;

  /** Until `resumeAll` is over, nobody else can open a channel session. */
  constructor(ctx: Context, headStart: HeadStart) {
    this.#ctx = ctx;
    this.#headStart = headStart;
  }

  /** The session is on disk, with its permissions, before anything refers to it. */
  async create(sessionId: string, scope: Scope): Promise<OwnedAgent> {
    const { workspace: cwd, model = currentModel(this.#ctx), permissionPreset } = scope;
    const plan = { ...this.#planFor(sessionId, model, false), cwd };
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

  /** The agent that is held already, or a resumed one. It ends a pause. */
  resume(sessionId: string): Promise<OwnedAgent> {
    const wasPaused = this.#paused.delete(sessionId);
    const held = this.#held.get(sessionId);
    if (held && !wasPaused) return held;
    const leaving = this.#leaving.get(sessionId);
    return this.#reopen(sessionId, async (open) => {
      const owned = await held?.catch(() => undefined);
      if (owned && !this.#dormant.has(owned.agent)) return owned;
      await (owned ? this.#dispose(owned) : leaving);
      return open();
    });
  }

  /** A session that cannot be resumed is reported when its chat next writes. */
  async resumeAll(sessionIds: readonly string[], isWanted: (sessionId: string) => boolean): Promise<void> {
    for (const id of sessionIds)
      if (!this.#closed && isWanted(id)) await this.resume(id).catch(() => undefined);
    this.#headStart.end();
  }

  /** Ends all that runs in the session, and keeps it for its chat. Its schedules wait, as they do while DSH is down. It never rejects. */
  async pause(sessionId: string): Promise<void> {
    if (this.#closed || this.#paused.has(sessionId)) return;
    const leaving = this.release(sessionId);
    this.#paused.add(sessionId);
    await this.#reopen(sessionId, (open) => leaving.then(() => this.#pauses.run(open))).catch(
      () => undefined,
    );
  }

  /** Ends the session's turn, schedules, jobs and subagents. It never rejects. */
  release(sessionId: string): Promise<void> {
    const holding = this.#held.get(sessionId);
    this.#held.delete(sessionId);
    this.#paused.delete(sessionId);
    if (holding === undefined) return this.#leaving.get(sessionId) ?? Promise.resolve();

    const others = Promise.allSettled([...this.#leavers].map((leave) => leave(sessionId)));
    const leaving: Promise<void> = holding
      .then(
        (owned) => this.#dispose(owned, others),
        () => undefined,
      )
      .finally(() => this.#leaving.get(sessionId) === leaving && this.#leaving.delete(sessionId));
    this.#leaving.set(sessionId, leaving);
    return leaving;
  }

  /** An agent is disposed of only once `leave` is done with it. The result ends that. */
  beforeRelease(leave: Leaver): () => void {
    this.#leavers.add(leave);
    return () => this.#leavers.delete(leave);
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const id of [...this.#held.keys()]) void this.release(id);
    await Promise.all(this.#leaving.values());
  }

  async #dispose(owned: OwnedAgent, others?: Promise<unknown>): Promise<void> {
    try {
      refuseUnpromptedTurns(owned.agent.ctx);
      await Promise.allSettled([stopSubagents(this.#ctx, owned.agent), others]);
      await owned.dispose();
    } catch (error) {
      createLog(this.#ctx).warn('Could not close a channel session', error);
    }
  }

  #planFor(sessionId: string, model: AgentPlan['model'], isDormant: boolean): AgentPlan {
    const setup: AgentPlan['setup'] = async (agentCtx, agent) => {
      this.#headStart.claim(agent.session);
      if (!isDormant) return mountSchedule(agentCtx);
      this.#dormant.add(agent);
      // The host may give every agent its schedules.
      refuseUnpromptedTurns(agentCtx);
    };
    return { sessionId, model, setup };
  }

  /** The web page cannot take the session while `opening` has let go of it. */
  #reopen(
    sessionId: string,
    opening: (open: () => Promise<OwnedAgent>) => Promise<OwnedAgent>,
  ): Promise<OwnedAgent> {
    const open = (): Promise<OwnedAgent> =>
      this.#headStart.outlastRivals(sessionId, () => this.#resume(sessionId));
    return this.#hold(
      sessionId,
      this.#headStart.reserve(sessionId, () => opening(open)),
    );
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
    if (this.#closed || !this.#held.has(sessionId)) throw new Error('it has been closed');
    const isDormant = this.#paused.has(sessionId) && hasScheduled(events);
    const plan = this.#planFor(sessionId, currentModel(this.#ctx, events), isDormant);
    const owned = await resumeAgent(this.#ctx, plan);
    // A clean stop cancels what was waiting. After a crash it is still there, and the next task would wake it.
    const { inbox } = owned.agent;
    for (const { id, source } of [...inbox.nextStep, ...inbox.nextTurn])
      if (source.kind === 'user') inbox.remove(id);
    return owned;
  }
}
