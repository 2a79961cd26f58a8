/** A session driven through the host's own API, as its page drives one. */
import type {} from '@deepseek-ai/dsh-agent';
import type { SessionEvent, SessionId, TurnEndReason } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-session-persistence';
import type { TestHost } from './test-host.ts';

export interface Turn {
  /** The last thing that the assistant said. */
  readonly text: string;
  readonly reason: TurnEndReason | undefined;
  readonly events: readonly SessionEvent[];
}

export class TestSession {
  readonly id: SessionId;
  readonly #host: TestHost;

  constructor(host: TestHost, id: string) {
    this.#host = host;
    this.id = id as SessionId;
  }

  static async create(host: TestHost): Promise<TestSession> {
    const { workspace } = (await host.rpc('workspace.create', { path: host.workspace })) as {
      workspace: { workspaceId: string };
    };
    const { sessionId } = (await host.rpc('session.create', { workspaceId: workspace.workspaceId })) as {
      sessionId: string;
    };
    return new TestSession(host, sessionId);
  }

  /** Like the page's picker, this also changes the default for new sessions. */
  async selectModel(provider: string, model: string, reasoningEffort?: string): Promise<void> {
    await this.#host.rpc('session.selectModel', { sessionId: this.id, provider, model, reasoningEffort });
  }

  /** Returns as soon as the host has accepted the prompt. */
  async send(text: string, mode: 'queue' | 'steer' = 'queue'): Promise<void> {
    await this.#host.rpc('session.prompt', { sessionId: this.id, mode, content: [{ type: 'text', text }] });
  }

  async ask(text: string): Promise<Turn> {
    await this.send(text);
    return this.finishedTurn();
  }

  /** Waits until the agent is idle and its log is on disk, then gives the last turn. */
  async finishedTurn(): Promise<Turn> {
    const events = await this.#host.evaluate(async (ctx, id) => {
      const agent = ctx.agents.get(id);
      if (agent === undefined) throw new Error('The session is not live.');
      await agent.whenIdle();
      await ctx.sessions.flush(agent.session);
      const log = agent.session.events;
      return log.slice(log.findLastIndex(({ type }) => type === 'turn/start'));
    }, this.id);
    const answer = events.findLast((event) => event.type === 'assistant/message')?.data.message.content ?? [];
    return {
      text: answer.map((block) => (block.type === 'text' ? block.text : '')).join(''),
      reason: events.findLast((event) => event.type === 'turn/end')?.data.reason,
      events,
    };
  }

  events(): Promise<readonly SessionEvent[]> {
    return this.#host.evaluate(
      async (ctx, id) => ctx.sessions.get(id)?.events ?? (await ctx.sessionPersistence.inspect(id)).events,
      this.id,
    );
  }
}
