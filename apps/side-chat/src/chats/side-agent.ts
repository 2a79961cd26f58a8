/** The agent behind a chat while it is in memory: read-only, and reporting all that it does to the feed. */
import type { Context } from '@deepseek-ai/cordis';
import type { MessageId } from '@deepseek-ai/dsh-llm';
import type {} from '@deepseek-ai/dsh-session-title';
import {
  cancelAgent,
  eventsOf,
  forkAgent,
  onAssistantChunk,
  personMessage,
  pluginMessage,
  resumeAgent,
  service,
  type AgentPlan,
  type OwnedAgent,
  type SessionLog,
} from '@dsh-tack/host';
import type { Question } from '../contract.ts';
import { boundaryText } from '../fork/boundary.ts';
import type { Seed, WorkInProgress } from '../fork/seed.ts';
import { enforceReadOnly, sandboxReadOnly } from '../read-only/enforce.ts';
import { changesOf, changesOfChunk } from '../transcript/changes.ts';
import type { Feed } from '../transcript/feed.ts';
import type { ChatRecord } from './directory.ts';

export class SideAgent {
  readonly #owned: OwnedAgent;
  readonly #inProgress: WorkInProgress | undefined;

  private constructor(owned: OwnedAgent, inProgress?: WorkInProgress) {
    this.#owned = owned;
    this.#inProgress = inProgress;
  }

  static async fork(
    ctx: Context,
    record: ChatRecord,
    feed: Feed,
    main: SessionLog & Seed,
  ): Promise<SideAgent> {
    const owned = await forkAgent(ctx, main, planOf(record, feed));
    // The host offers hidden sessions as `@` references, where this one would carry main's title.
    ctx.get('sessionTitle')?.rename(owned.agent.session, `Side chat: ${record.title}`);
    return new SideAgent(owned, main.inProgress);
  }

  static async resume(ctx: Context, record: ChatRecord, feed: Feed): Promise<SideAgent> {
    const owned = await resumeAgent(ctx, planOf(record, feed));
    // A question that a crash left waiting must not be answered in place of the next one.
    owned.agent.inbox.clear();
    return new SideAgent(owned);
  }

  /** False once the host has disposed of it, as it does to every agent when its agent loop reloads. */
  isLiveIn(ctx: Context): boolean {
    return service(ctx, 'agents').get(this.#owned.agent.id) !== undefined;
  }

  /** Resolves once the question is on disk. */
  ask({ questionId, text }: Question): Promise<void> {
    this.#markBoundary();
    this.#owned.agent.followup({ ...personMessage(text), id: questionId as MessageId });
    return this.#owned.flush();
  }

  /** Resolves once the turn is over and on disk. */
  async settle(): Promise<void> {
    await this.#owned.agent.whenIdle();
    await this.#owned.flush();
  }

  stop(): Promise<void> {
    cancelAgent(this.#owned.agent, 'user');
    return this.settle();
  }

  async release(): Promise<void> {
    cancelAgent(this.#owned.agent, 'disposed');
    await this.settle().finally(() => this.#owned.dispose());
  }

  /** Checked for every question, because a first turn that is stopped early takes the boundary with it. */
  #markBoundary(): void {
    const { agent } = this.#owned;
    const id = `${agent.id}-boundary` as MessageId;
    if (eventsOf(agent.session).some((event) => event.type === 'user/message' && event.data.id === id))
      return;
    sandboxReadOnly(agent.session);
    agent.inject({ ...pluginMessage(agent.session, 'side-chat', boundaryText(this.#inProgress)), id });
  }
}

function planOf({ sessionId, model }: ChatRecord, feed: Feed): AgentPlan {
  return {
    sessionId,
    model,
    setup(agentCtx) {
      enforceReadOnly(agentCtx);
      agentCtx.on('session/event', (_session, event) => feed.publish(changesOf(feed.view, event)));
      onAssistantChunk(agentCtx, ({ chunk }) => feed.publish(changesOfChunk(chunk)));
      agentCtx.on('agent/status', ({ status }) =>
        feed.publish([{ type: 'state', state: { activity: status === 'idle' ? 'idle' : 'working' } }]),
      );
    },
  };
}
