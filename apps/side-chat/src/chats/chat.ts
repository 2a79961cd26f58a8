/**
 * One chat while something uses it: a page, a request, or its own agent.
 * Its operations take turns, so two sends cannot fork twice and a release cannot cut into a send.
 */
import type { Context } from '@deepseek-ai/cordis';
import { createLog, RouteError } from '@dsh-tack/host';
import type { Question } from '../contract.ts';
import { viewOf } from '../transcript/changes.ts';
import { Feed } from '../transcript/feed.ts';
import { setbackRow } from '../transcript/setbacks.ts';
import { EMPTY_VIEW, holdsQuestion } from '../transcript/view.ts';
import type { Directory } from './directory.ts';
import { forkMain } from './first-question.ts';
import { readIfStored } from './logs.ts';
import { SideAgent } from './side-agent.ts';
import { Turns } from './turns.ts';

export interface Surroundings {
  readonly ctx: Context;
  readonly directory: Directory;
  readonly idleMs: () => number;
  /** Called when nothing holds the chat any more. */
  readonly onUnused: () => void;
}

export class Chat {
  readonly #id: string;
  readonly #around: Surroundings;
  readonly #turns = new Turns();
  #holders = 0;
  #feed: Feed | undefined;
  #hasLog = false;
  #agent: SideAgent | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(id: string, surroundings: Surroundings) {
    this.#id = id;
    this.#around = surroundings;
  }

  get running(): boolean {
    return (this.#feed?.view.activity ?? 'idle') !== 'idle';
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
  open(): Promise<Feed> {
    return this.#inTurn(() => this.#load());
  }

  send(question: Question): Promise<void> {
    return this.#inTurn(async () => {
      const feed = await this.#load();
      if (holdsQuestion(feed.view, question.questionId)) return;
      if (this.running) {
        throw new RouteError('answering', 'The side chat is still answering. Wait, or stop it first.', 409);
      }

      const { ctx, directory } = this.#around;
      const record = this.#hasLog ? directory.get(this.#id) : undefined;
      if (!this.#agent?.isLiveIn(ctx)) this.#agent = undefined;
      this.#agent ??= await (record
        ? SideAgent.resume(ctx, record, feed)
        : forkMain(ctx, directory, feed, question));
      this.#hasLog = true;
      this.restartIdleTime();

      const asking = this.#agent.ask(question);
      this.#agent.settle().catch(this.#warn('Could not save a side chat'));
      await Promise.all([asking, record && directory.update(this.#id, { askedAt: Date.now() })]);
    });
  }

  stop(): Promise<void> {
    return this.#inTurn(() => this.#agent?.stop());
  }

  /** Starts the idle time anew, if the agent is idle. */
  restartIdleTime(): void {
    clearTimeout(this.#idleTimer);
    if (this.#agent === undefined || this.running) return;
    this.#idleTimer = setTimeout(() => {
      this.#inTurn(() => (this.running ? undefined : this.#release())).catch(
        this.#warn('Could not release a side chat'),
      );
    }, this.#around.idleMs());
  }

  close(): Promise<void> {
    return this.#inTurn(() => this.#release());
  }

  async #load(): Promise<Feed> {
    if (this.#feed) return this.#feed;
    const record = this.#around.directory.get(this.#id);
    const log = record && (await readIfStored(this.#around.ctx, record.sessionId));
    const withoutLog = record ? { ...EMPTY_VIEW, rows: [setbackRow('log-missing')] } : EMPTY_VIEW;
    this.#hasLog = log !== undefined;
    this.#feed = new Feed(log ? viewOf(log.events.slice(record.inherited)) : withoutLog);
    this.#feed.subscribe(() => this.restartIdleTime());
    return this.#feed;
  }

  async #release(): Promise<void> {
    const agent = this.#agent;
    this.#agent = undefined;
    clearTimeout(this.#idleTimer);
    await agent?.release();
  }

  #inTurn<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    return this.#turns.take(task).finally(this.hold());
  }

  #warn(message: string): (error: unknown) => void {
    return (error) => createLog(this.#around.ctx).warn(message, error);
  }
}
