/** Agents that a plugin creates, forks or resumes, with their tools mounted and their model fixed. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent, AgentHandle, CreateAgentOptions } from '@deepseek-ai/dsh-agent';
import type { SessionId } from '@deepseek-ai/dsh-session';
import { MissingSeamError, service } from '../plugin/seams.ts';
import { readSession, type SessionLog } from '../sessions/log.ts';
import { announceLog, markResume } from './log-start.ts';
import { modelSelector, type ModelChoice, type SelectModel } from './model-choice.ts';
import { presetNamed, presetOfLog, presetOfParent, type Composition } from './presets.ts';

export interface AgentPlan {
  /** A failed create can leave a stored session behind, so a retry needs a new id. */
  readonly sessionId: string;
  readonly model: ModelChoice;
  /** Registers guards and listeners. They are not stored, so a resume needs them again. */
  readonly setup?: (agentCtx: Context, agent: Agent) => void | Promise<void>;
}

export interface OwnedAgent {
  readonly agent: Agent;
  readonly selectModel: SelectModel;
  /** Resolves once the log is on disk. */
  flush(): Promise<void>;
  dispose(): Promise<void>;
}

type StartOptions = Pick<CreateAgentOptions, 'agentOptions' | 'setup'>;

export async function createAgent(
  ctx: Context,
  plan: AgentPlan & { readonly cwd: string; readonly preset?: string | undefined },
): Promise<OwnedAgent> {
  const composition = await presetNamed(ctx, plan.preset);
  const meta = { cwd: plan.cwd, ...composition.meta };
  return start(ctx, plan, composition, (options) =>
    service(ctx, 'agents').create({ ...options, sessionId: plan.sessionId as SessionId, meta }),
  );
}

/**
 * A session that is hidden from the host's list and starts as a copy of `parent`, whose turns must be closed.
 * It is prepared while `storedAfter` is pending. If that rejects, nothing is written.
 */
export async function forkAgent(
  ctx: Context,
  parent: SessionLog,
  plan: AgentPlan & { readonly storedAfter?: Promise<unknown> },
): Promise<OwnedAgent> {
  const composition = await presetOfParent(ctx, parent);
  const { cwd } = parent.header;
  // With `parentSession`, the host would list the fork as a corrupt subagent.
  const meta = { ...(cwd === undefined ? {} : { cwd }), origin: 'subagent' as const, ...composition.meta };
  const inherited = parent.events.length;
  // Each host rejects the other's spelling.
  const fork =
    'isSeeded' in parent.header
      ? { meta: { ...meta, isSeeded: true }, inheritedEventCount: inherited }
      : { meta: { ...meta, seedLength: inherited } };

  // The host publishes a session, and so writes it, only after its setup.
  const setup: AgentPlan['setup'] = async (agentCtx, agent) => {
    await plan.setup?.(agentCtx, agent);
    await Promise.all([plan.storedAfter, announceLog(ctx, agent.session.header)]);
  };
  const owned = await start(ctx, { ...plan, setup }, composition, (options) =>
    service(ctx, 'agents').create({
      ...options,
      ...fork,
      sessionId: plan.sessionId as SessionId,
      seed: parent.events,
    }),
  );
  // Some hosts replay the parent's waiting messages into the fork.
  owned.agent.inbox.clear();
  return owned;
}

/** Rejects if the session is live: another consumer's agent is never adopted. */
export async function resumeAgent(ctx: Context, plan: AgentPlan): Promise<OwnedAgent> {
  const log = await readSession(ctx, plan.sessionId);
  const composition = await presetOfLog(ctx, log);
  await markResume(ctx, log);
  return start(ctx, plan, composition, (options) =>
    service(ctx, 'agents').resume({ ...options, resumeSessionId: plan.sessionId as SessionId }),
  );
}

async function start(
  ctx: Context,
  plan: AgentPlan,
  composition: Composition,
  launch: (options: StartOptions) => Promise<AgentHandle>,
): Promise<OwnedAgent> {
  const sessions = service(ctx, 'sessions');
  const selector = Promise.withResolvers<SelectModel>();
  const handle = await launch({
    agentOptions: { provider: plan.model.provider, model: plan.model.model },
    // From DSH 0.1.5 the agent is the second argument, and no longer on the context.
    setup: async (agentCtx, passed?: Agent) => {
      const agent = passed ?? agentCtx.agent;
      if (agent === undefined) throw new MissingSeamError('way to set up an agent');
      await composition.mount(agentCtx);
      const select = await modelSelector(agentCtx, agent);
      await select(plan.model);
      selector.resolve(select);
      await plan.setup?.(agentCtx, agent);
    },
  });

  return {
    agent: handle.agent,
    selectModel: await selector.promise,
    flush: async () => {
      if (!(await sessions.flush(handle.agent.session))) throw new MissingSeamError('session storage');
    },
    dispose: () => handle.dispose(),
  };
}
