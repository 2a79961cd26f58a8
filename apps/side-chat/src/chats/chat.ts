/**
 * One chat while something uses it: a page, a request, or its own agent.
 * Its operations take turns, so two sends cannot fork twice, and no release or delete can cut into a send.
 */
import type { Context } from '@deepseek-ai/cordis';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import { createLog, SerialQueue } from '@dsh-tack/host';
import type { PromptDesk } from '@dsh-tack/host/agents';
import { storeImages } from '../composer/attachments.ts';
import { messageOf } from '../composer/message.ts';
import type { CheckedQuestion } from '../composer/question.ts';
import { behindBy } from '../fork/digest.ts';
import { removeLog } from '../list/disk.ts';
import { checkModel } from '../models/check.ts';
import type { ChatSummary } from '../replies.ts';
import type { SideChatSettings } from '../settings.ts';
import { Feed } from '../transcript/feed.ts';
import { Recorder } from '../transcript/recorder.ts';
import type { Message } from '../transcript/rows.ts';
import { setupOf, type ChatRecord, type Directory } from './directory.ts';
import { planFork, type ForkPlan } from './first-question.ts';
import { IdleTimer } from './idle-timer.ts';
import { lastWrites, readIfStored } from './logs.ts';
import { busy, logKept, MAX_WAITING, noChat, queueFull } from './refusals.ts';
import { SideAgent } from './side-agent.ts';
import { replayStored } from './stored.ts';

export interface Surroundings {
  readonly ctx: Context;
  readonly desk: PromptDesk;
  readonly directory: Directory;
  readonly settings: () => SideChatSettings;
  readonly onStatus: () => void;
  /** Called when nothing holds the chat any more. */
  readonly onUnused: () => void;
}

/** A stored chat with its agent in memory, for the length of one operation. */
export interface Awake {
  readonly agent: SideAgent;
  readonly record: ChatRecord;
  readonly recorder: Recorder;
  readonly update: (changes: Partial<ChatRecord>) => Promise<void>;
}

export class Chat {
  readonly #id: string;
  readonly #around: Surroundings;
  readonly #turns = new SerialQueue();
  readonly #feed = new Feed();
  readonly #idleTimer = new IdleTimer({
    idleMinutes: () => this.#around.settings().idleMinutes,
    tryRelease: () => this.#inTurn(() => this.#releaseIfIdle()),
    onError: this.#warn('Could not release a side chat'),
  });
  #isLoaded = false;
  #holders = 0;
  #status: ChatSummary['status'] = 'idle';
  /** There is one if the chat has a log. */
  #recorder: Recorder | undefined;
  #agent: SideAgent | undefined;

  constructor(id: string, surroundings: Surroundings) {
    this.#id = id;
    this.#around = surroundings;
    this.#feed.subscribe(() => this.#noteStatus());
  }

  get status(): ChatSummary['status'] {
    return this.#status;
  }

  get record(): ChatRecord | undefined {
    return this.#around.directory.get(this.#id);
  }

  /** For what must not wait its turn, such as the reply that a running turn needs. */
  get agent(): SideAgent | undefined {
    return this.#agent?.isLive ? this.#agent : undefined;
  }

  /** Keeps the chat in memory until the result is called. */
  hold(): () => void {
    this.#holders += 1;
    return () => {
      this.#holders -= 1;
      if (this.#holders === 0 && this.#agent === undefined) this.#around.onUnused();
    };
  }

  /** Starts no agent and stores nothing. */
  async open(): Promise<{ feed: Feed; recorder: Recorder | undefined }> {
    if (!this.#isLoaded) await this.#inTurn(() => this.#load());
    return { feed: this.#feed, recorder: this.#recorder };
  }

  send(question: CheckedQuestion): Promise<void> {
    return this.#inTurn(async () => {
      const { ctx, directory, settings } = this.#around;
      await this.#load();
      if (directory.wasDeleted(this.#id)) throw noChat();
      // The earlier attempt may have failed to reach the disk.
      if (this.#recorder?.inbox.hasAccepted(question.questionId)) return this.agent?.flush();
      if (this.#feed.state.waiting.length >= MAX_WAITING) throw queueFull();

      const stored = this.#recorder && this.record;
      const plan = stored ? undefined : await planFork(ctx, question, settings());
      if (stored && question.images.length > 0) await checkModel(ctx, stored.model, true);
      const images = await storeImages(ctx, question.images);
      const message = messageOf({ ...question, id: question.questionId, images });
      if (plan) return this.#fork(plan, message);
      await (await this.#wake()).agent.ask(message, question.delivery ?? 'queue');
      // The question is stored by now, so this must not look like its failure.
      await directory
        .update(this.#id, { askedAt: Date.now() })
        .catch(this.#warn('Could not reorder the side chats'));
    });
  }

  withAgent<Result>(task: (awake: Awake) => Result | Promise<Result>): Promise<Result> {
    return this.#inTurn(async () => task(await this.#wake()));
  }

  whenIdle<Result>(task: (awake: Awake) => Result | Promise<Result>): Promise<Result> {
    return this.withAgent((awake) => {
      if (this.#status !== 'idle') throw busy();
      return task(awake);
    });
  }

  /** Gives the messages that were still waiting. */
  stop(): Promise<Message[]> {
    return this.#inTurn(async () => {
      await this.#load();
      // Messages go on waiting after their agent is gone.
      if (this.#feed.state.waiting.length > 0) await this.#wake();
      return (await this.agent?.stop()) ?? [];
    });
  }

  rename(title: string): Promise<void> {
    return this.#inTurn(() => this.#update({ title }));
  }

  /** The log goes first, so that no crash leaves a hidden copy of main that nothing leads to. */
  delete(): Promise<void> {
    return this.#inTurn(async () => {
      const isLogGone = await this.#discard(this.agent !== undefined);
      await this.#around.directory.delete(this.#id);
      this.#feed.set({ deleted: true, setup: null, behind: null, waiting: [] });
      if (!isLogGone) throw logKept();
    });
  }

  /** Takes in main's progress and its permissions. */
  followMain(): void {
    this.#inTurn(async () => {
      const record = this.#recorder && this.record;
      if (!record) return;
      await this.agent?.matchMain();
      const main = await readIfStored(this.#around.ctx, record.mainId);
      this.#feed.set({ behind: main ? behindBy(main.events.slice(record.seen)) : null });
    }).catch(this.#warn('Could not follow a main session'));
  }

  restartIdleTime(): void {
    if (this.#agent) this.#idleTimer.restart();
  }

  close(): Promise<void> {
    return this.#inTurn(() => this.#release());
  }

  async #load(): Promise<void> {
    if (this.#isLoaded) return;
    this.#around.directory.refuseIfUnreadable(this.#id);
    const { record } = this;
    this.#recorder = record && (await replayStored(this.#around.ctx, record, this.#feed));
    this.#isLoaded = true;
    this.#feed.set({
      setup: record ? setupOf(record) : null,
      deleted: this.#around.directory.wasDeleted(this.#id),
    });
    if (this.#recorder) this.followMain();
  }

  /** The record is written before the log, for the same reason as it goes last in `delete`. */
  async #fork({ record, start }: ForkPlan, question: UserMessage): Promise<void> {
    const { ctx, directory } = this.#around;
    const recorder = new Recorder(this.#feed, start.events);
    // A chat whose log is missing starts again. Its old folder may hold part of a copy of main.
    if (this.record) await removeLog(ctx, this.record);
    const storedAfter = directory.add(this.#id, record);
    const starting = SideAgent.start(this.#around, record, recorder, { ...start, storedAfter });
    // Without its record, the agent does not start and leaves nothing to clear away.
    await Promise.allSettled([storedAfter, starting]);
    await storedAfter;
    try {
      this.#agent = await starting;
      this.#recorder = recorder;
      this.#feed.set({ setup: setupOf(record), behind: behindBy([]) });
      this.restartIdleTime();
      await this.#agent.ask(question, 'queue');
    } catch (error) {
      // The host never again writes a session whose first write failed, so the next question forks anew.
      await this.#discard(true);
      this.#feed.set({ setup: null, behind: null, waiting: [] });
      await directory.remove(this.#id);
      throw error;
    }
  }

  /** Gives whether the log is gone. */
  async #discard(wasLive: boolean): Promise<boolean> {
    const { record } = this;
    await this.#release();
    if (record && wasLive) await lastWrites(this.#around.ctx, record.sessionId);
    const isLogGone = record === undefined || (await removeLog(this.#around.ctx, record));
    this.#recorder = undefined;
    return isLogGone;
  }

  async #wake(): Promise<Awake> {
    await this.#load();
    const { record } = this;
    const recorder = this.#recorder;
    if (!record || !recorder) throw noChat();
    this.#agent = this.agent ?? (await SideAgent.start(this.#around, record, recorder));
    this.restartIdleTime();
    return { agent: this.#agent, record, recorder, update: (changes) => this.#update(changes) };
  }

  async #update(changes: Partial<ChatRecord>): Promise<void> {
    await this.#around.directory.update(this.#id, changes);
    const { record } = this;
    if (!record) throw noChat();
    this.#feed.set({ setup: setupOf(record) });
  }

  /** Jobs in the background would end with the agent, and what a full disk refused would be lost with it. */
  async #releaseIfIdle(): Promise<boolean> {
    const { agent } = this;
    if (agent && (this.#status !== 'idle' || agent.hasJobs || !(await agent.trySave()))) return false;
    await this.#release();
    return true;
  }

  async #release(): Promise<void> {
    const agent = this.#agent;
    this.#agent = undefined;
    this.#idleTimer.stop();
    await agent?.release();
  }

  #noteStatus(): void {
    const { activity, prompts } = this.#feed.state;
    const working = prompts.length > 0 ? 'needs-user' : 'running';
    const status = activity === 'idle' ? 'idle' : working;
    if (status === this.#status) return;
    this.#status = status;
    this.restartIdleTime();
    this.#around.onStatus();
  }

  #inTurn<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    return this.#turns.run(task).finally(this.hold());
  }

  #warn(message: string): (error: unknown) => void {
    return (error) => createLog(this.#around.ctx).warn(message, error);
  }
}
