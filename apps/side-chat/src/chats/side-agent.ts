/** The agent behind a chat while it is in memory: held to its mode, and reporting all that it does to the feed. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { JobSnapshot } from '@deepseek-ai/dsh-jobs';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import type { Session } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-session-title';
import { cancelAgent, createLog, eventsOf, onAssistantChunk, service } from '@dsh-tack/host';
import { forkAgent, resumeAgent, type OwnedAgent, type PromptDesk } from '@dsh-tack/host/agents';
import { compact } from '../commands/compact.ts';
import { listMainOnlyTools, toolsOfLastRequest } from '../fork/main-only-tools.ts';
import { noteOn } from '../fork/notes.ts';
import type { Start } from '../fork/start.ts';
import { enforceMode } from '../modes/enforce.ts';
import { fencesFor, setFences } from '../modes/fences.ts';
import { Cards } from '../prompts/cards.ts';
import type { Recorder } from '../transcript/recorder.ts';
import type { Message } from '../transcript/rows.ts';
import type { Delivery, Mode, ModelChoice } from '../transcript/state.ts';
import type { Presenters } from '../transcript/tool-cards.ts';
import type { ChatRecord } from './directory.ts';
import { readIfStored } from './logs.ts';
import { withdraw } from './withdraw.ts';

interface Place {
  readonly ctx: Context;
  readonly desk: PromptDesk;
}

export class SideAgent {
  readonly cards: Cards;
  readonly #ctx: Context;
  readonly #mainId: string;
  readonly #recorder: Recorder;
  readonly #presenters: Presenters = (name) => this.#ctx.tools.get(name, this.#owned.agent);
  #mode: Mode;
  #owned!: OwnedAgent;
  #compaction: { readonly done: Promise<void>; readonly stopper: AbortController } | undefined;

  private constructor(ctx: Context, record: ChatRecord, recorder: Recorder) {
    this.#ctx = ctx;
    this.#mainId = record.mainId;
    this.#mode = record.mode;
    this.#recorder = recorder;
    this.cards = new Cards(recorder.feed, this.#presenters);
  }

  /** With a start it forks, and without one it resumes. */
  static async start(
    { ctx, desk }: Place,
    record: ChatRecord,
    recorder: Recorder,
    start?: Start & { readonly storedAfter: Promise<void> },
  ): Promise<SideAgent> {
    const side = new SideAgent(ctx, record, recorder);
    const plan = {
      ...record,
      setup: (agentCtx: Context, agent: Agent) => side.#setUp(agentCtx, agent, desk),
    };
    side.#owned = await (start
      ? forkAgent(ctx, start, { ...plan, storedAfter: start.storedAfter })
      : resumeAgent(ctx, plan));
    const cachedTools = start ? start.tools : toolsOfLastRequest(eventsOf(side.session));
    listMainOnlyTools(ctx, record.mainId, side.#owned.agent, cachedTools);
    if (start) {
      // The host offers hidden sessions as `@` references, where this one would carry main's title.
      ctx.get('sessionTitle')?.rename(side.session, `Side chat: ${record.title}`);
      side.#owned.agent.inject(noteOn('boundary', side.session, start.boundary));
    }
    for (const { target, message } of recorder.inbox.dropped) side.#owned.agent.inbox.append(target, message);
    return side;
  }

  get session(): Session {
    return this.#owned.agent.session;
  }

  /** False once the host has disposed of it, as it does to every agent when its agent loop reloads. */
  get isLive(): boolean {
    return service(this.#ctx, 'agents').get(this.session.id) !== undefined;
  }

  /** A job in the background ends with its agent. */
  get hasJobs(): boolean {
    return this.#runningJobs().length > 0;
  }

  /** Resolves once all that the chat has logged is on disk. */
  flush(): Promise<void> {
    return this.#owned.flush();
  }

  /** Gives whether it could. The host keeps what it could not write, for the next attempt. */
  async trySave(): Promise<boolean> {
    try {
      await this.flush();
      return true;
    } catch (error) {
      createLog(this.#ctx).warn('Could not save a side chat', error);
      return false;
    }
  }

  /** Resolves once the question is on disk. */
  async ask(message: UserMessage, delivery: Delivery): Promise<void> {
    await this.matchMain();
    const { agent } = this.#owned;
    if (delivery === 'steer' && agent.status === 'running') agent.steer(message);
    else agent.followup(message);
    await this.flush();
  }

  /** For an idle agent, which it does not wake. */
  catchUp(text: string): Promise<void> {
    this.#owned.agent.inject(noteOn('catch-up', this.session, text));
    return this.flush();
  }

  async unqueue(questionId: string): Promise<boolean> {
    const removed = withdraw(this.#owned.agent, questionId);
    await this.flush();
    return removed;
  }

  selectModel(model: ModelChoice): Promise<void> {
    return this.#owned.selectModel(model);
  }

  async setMode(mode: Mode): Promise<void> {
    const isLocking = mode === 'read-only' && this.#mode !== mode;
    this.#mode = mode;
    await this.matchMain();
    if (!isLocking) return;
    // A job would go on changing things, and a read-only model has no way to end it.
    for (const { id } of this.#runningJobs()) {
      service(this.#ctx, 'jobs').kill(id, this.#owned.agent, 'The side chat was made read-only.');
    }
    await this.cards.rejectApprovals();
  }

  /** Brings the host's fences in line with the mode and with main's permissions as they are now. */
  async matchMain(): Promise<void> {
    const main = this.#mode === 'read-only' ? undefined : await readIfStored(this.#ctx, this.#mainId);
    setFences(this.session, fencesFor(this.#mode, main?.events));
  }

  /** Only Stop ends it early, not a page that goes away. */
  compact(): Promise<void> {
    const { agent } = this.#owned;
    this.#recorder.feed.set({ activity: 'compacting' });
    const stopper = new AbortController();
    const done = compact(this.#ctx, agent, stopper.signal).finally(() => this.#report(agent.status));
    this.#compaction = { done, stopper };
    return done;
  }

  /** Gives the messages that it took out of the inbox. */
  async stop(): Promise<Message[]> {
    const withdrawn = this.#recorder.inbox.waiting.filter(({ id }) => withdraw(this.#owned.agent, id));
    await this.#cancel('user');
    return withdrawn;
  }

  async release(): Promise<void> {
    if (this.isLive) await this.#cancel('disposed').finally(() => this.#owned.dispose());
  }

  /** Resolves once the turn is over. A full disk must not keep a chat from being stopped or deleted. */
  async #cancel(cause: 'user' | 'disposed'): Promise<void> {
    cancelAgent(this.#owned.agent, cause);
    // A compaction that is only starting has not claimed the agent yet.
    this.#compaction?.stopper.abort();
    await Promise.allSettled([this.#owned.agent.whenIdle(), this.#compaction?.done]);
    await this.trySave();
  }

  #runningJobs(): JobSnapshot[] {
    const jobs = this.#ctx.get('jobs')?.list(this.#owned.agent) ?? [];
    return jobs.filter(
      ({ ownerSession, status }) => ownerSession === this.session.id && status === 'running',
    );
  }

  #setUp(agentCtx: Context, agent: Agent, desk: PromptDesk): void {
    const mode = (): Mode => this.#mode;
    agentCtx.effect(() =>
      desk.attend(agent, (prompt) => {
        this.cards.show(prompt);
        return true;
      }),
    );
    enforceMode(agentCtx, mode);
    this.#recorder.notes.deliver(agentCtx, mode);
    // The host may only now have logged the end of a turn that the last agent left open.
    this.#recorder.recordMissed(eventsOf(agent.session));
    agentCtx.on('session/event', (_session, event) => this.#recorder.record(event, this.#presenters));
    onAssistantChunk(agentCtx, ({ chunk }) => this.#recorder.hear(chunk));
    agentCtx.on('agent/status', ({ status }) => this.#report(status));
    // When its agent loop reloads, the host removes these listeners before the running turn has ended.
    agentCtx.effect(() => () => this.#recorder.feed.set({ activity: 'idle' }));
  }

  #report(status: Agent['status']): void {
    this.#recorder.feed.set({ activity: status === 'idle' ? 'idle' : 'working' });
    if (status === 'idle' && this.isLive) void this.trySave();
  }
}
