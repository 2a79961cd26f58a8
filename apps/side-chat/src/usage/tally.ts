/**
 * Counts a chat's own events. The host's totals would hold main's usage, and leave out compactions
 * and each attempt that was retried.
 */
import type {} from '@deepseek-ai/dsh-compaction';
import type { StreamChunk, TokenUsage } from '@deepseek-ai/dsh-llm';
import type { SessionEvent } from '@deepseek-ai/dsh-session';
import { NO_USAGE, type Usage } from '../transcript/state.ts';

const MS_PER_SECOND = 1000;

/** A request that is under way. Each report of its usage replaces the one before. */
interface Attempt {
  reported?: TokenUsage;
  firstTokenAt?: number;
}

export class Tally {
  #usage: Usage;
  #attempt: Attempt | undefined;
  readonly #decoded = { tokens: 0, ms: 0 };

  /** The log names the window only when it changes, which may have been in main's part. */
  constructor(inherited: readonly SessionEvent[]) {
    const context = inherited.findLast((event) => event.type === 'request/context');
    this.#usage = { ...NO_USAGE, contextWindow: context?.data.contextWindow ?? null };
  }

  /** The same object for as long as nothing has changed. */
  get usage(): Usage {
    return this.#usage;
  }

  record(event: SessionEvent): void {
    switch (event.type) {
      case 'request/context':
        this.#set({ contextWindow: event.data.contextWindow ?? null });
        break;
      case 'step/start':
        this.#attempt = {};
        this.#set({
          steps: this.#usage.steps + 1,
          turns: this.#usage.turns + Number(event.data.step === 1),
        });
        break;
      case 'assistant/chunk':
        this.#hear(event.data.chunk, event.time);
        break;
      case 'assistant/message':
        this.#answered(event.data.usage ?? this.#attempt?.reported, event.time);
        break;
      case 'step/end':
        if (this.#attempt) this.#settle(this.#attempt.reported);
        break;
      case 'compaction/summary':
        this.#add(event.data.usage);
        this.#set({ contextTokens: null });
        break;
      // The host does not log what a summary cost that it could not use.
      case 'compaction/end':
        if (event.data.error !== undefined) this.#add(undefined);
        break;
      default:
    }
  }

  #hear(chunk: StreamChunk, time: number): void {
    const attempt = (this.#attempt ??= {});
    if (chunk.type === 'usage') attempt.reported = chunk.usage;
    else if (chunk.type.endsWith('-delta')) attempt.firstTokenAt ??= time;
    else if (chunk.type === 'finish' && 'failure' in chunk.reason) {
      // A request that was turned away used nothing.
      if (attempt.reported ?? attempt.firstTokenAt !== undefined) this.#add(attempt.reported);
      this.#attempt = undefined;
    }
  }

  #answered(reported: TokenUsage | undefined, time: number): void {
    const ms = time - (this.#attempt?.firstTokenAt ?? time);
    this.#settle(reported);
    if (reported === undefined) return;
    const { inputTokens, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens } = reported;
    this.#set({ contextTokens: inputTokens + cacheReadTokens + cacheWriteTokens + outputTokens });
    if (ms <= 0) return;
    this.#decoded.tokens += outputTokens;
    this.#decoded.ms += ms;
    this.#set({ tokensPerSecond: (MS_PER_SECOND * this.#decoded.tokens) / this.#decoded.ms });
  }

  #settle(reported: TokenUsage | undefined): void {
    this.#attempt = undefined;
    this.#add(reported);
  }

  #add(reported: TokenUsage | undefined): void {
    const sofar = this.#usage;
    if (reported === undefined) {
      this.#set({ unreportedRequests: sofar.unreportedRequests + 1 });
      return;
    }
    this.#set({
      uncachedInputTokens: sofar.uncachedInputTokens + reported.inputTokens,
      cacheReadTokens: sofar.cacheReadTokens + (reported.cacheReadTokens ?? 0),
      cacheWriteTokens: sofar.cacheWriteTokens + (reported.cacheWriteTokens ?? 0),
      outputTokens: sofar.outputTokens + reported.outputTokens,
    });
  }

  #set(changes: Partial<Usage>): void {
    this.#usage = { ...this.#usage, ...changes };
  }
}
