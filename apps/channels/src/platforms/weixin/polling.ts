/** The long poll for messages, and the notices that tell Weixin whether the bot is listening. */
import * as z from 'zod';
import { BindingError } from '../../bindings/problems.ts';
import type { Batch, Inbound, Position } from '../incoming.ts';
import { PlatformError } from '../platform-error.ts';
import { restAfterEmptyPoll } from '../poll-pace.ts';
import { ANY_ANSWER, type BotClient } from './client.ts';
import { inboundOf } from './messages.ts';
import type { Quotes } from './quotes.ts';

const MAX_BATCH = 100;
const USUAL_HOLD_MS = 35_000;
const MAX_HOLD_MS = 120_000;
const NOTICE_TIMEOUT_MS = 5000;
const FAREWELL_TIMEOUT_MS = 1000;
/** As in Tencent's client. A new login ends the pause. */
const STALE_TOKEN_PAUSE_MS = 3_600_000;

const updates = z.object({
  msgs: z.array(z.unknown()).default([]),
  get_updates_buf: z.string().default(''),
  longpolling_timeout_ms: z.number().positive().optional().catch(undefined),
});

export class Poller {
  readonly #client: BotClient;
  readonly #quotes: Quotes;
  /** A poll takes no limit, so what it brings may be several batches. */
  #batches: Batch[] = [];
  /** How long the server keeps a poll that has no news. It decides, so `pollSeconds` is only a first guess. */
  #holdMs: number;
  #isGreetingDue = true;
  #hasGreeted = false;
  #hasFailed = false;

  constructor(client: BotClient, quotes: Quotes) {
    this.#client = client;
    this.#quotes = quotes;
    const { pollSeconds } = client.access.binding;
    this.#holdMs = pollSeconds === undefined ? USUAL_HOLD_MS : pollSeconds * 1000;
  }

  async receive({ cursor }: Position, signal: AbortSignal): Promise<Batch> {
    try {
      if (this.#isGreetingDue) await this.#greet(signal);
      else if (this.#batches.length === 0) await this.#poll(cursor.buf ?? '', signal);
    } catch (error) {
      if (!(error instanceof BindingError) || error.problem.code !== 'bad-token') throw error;
      throw new BindingError('bad-token', error.problem.detail, STALE_TOKEN_PAUSE_MS);
    }
    return this.#batches.shift() ?? { messages: [] };
  }

  /** A courtesy, which must not hold up or fail a stop. */
  async close(): Promise<void> {
    if (!this.#hasGreeted) return;
    const farewell = { path: 'msg/notifystop', answer: ANY_ANSWER };
    await this.#client.call(farewell, AbortSignal.timeout(FAREWELL_TIMEOUT_MS)).catch(() => undefined);
  }

  /** A poll cannot be asked to return at once, so this call is what shows that the service is there. */
  async #greet(signal: AbortSignal): Promise<void> {
    try {
      const greeting = { path: 'msg/notifystart', answer: ANY_ANSWER, timeoutMs: NOTICE_TIMEOUT_MS };
      await this.#client.listen(greeting, signal);
      this.#hasGreeted = true;
    } catch (error) {
      // Polls work without it, so only what would stop them too is kept waiting for.
      if (!(error instanceof PlatformError) || error.effect === 'unsent') throw error;
    }
    this.#isGreetingDue = false;
  }

  async #poll(from: string, signal: AbortSignal): Promise<void> {
    const startedAt = performance.now();
    const { msgs, get_updates_buf: next } = await this.#ask(from, signal);
    const messages = msgs.flatMap((message) => inboundOf(message, this.#quotes) ?? []);
    this.#batches = batchesOf(messages, next);
    if (msgs.length === 0) await restAfterEmptyPoll(startedAt);
  }

  async #ask(from: string, signal: AbortSignal): Promise<z.output<typeof updates>> {
    const timeoutMs = this.#holdMs * 1.25 + 2000;
    const call = { path: 'getupdates', body: { get_updates_buf: from }, answer: updates, timeoutMs };
    try {
      const answer = await this.#client.listen(call, signal);
      this.#holdMs = Math.min(answer.longpolling_timeout_ms ?? this.#holdMs, MAX_HOLD_MS);
      this.#hasFailed = false;
      return answer;
    } catch (error) {
      // A second failure in a row is not hidden behind a greeting that works.
      this.#isGreetingDue = !this.#hasFailed;
      // Nor may too short a deadline fail every poll.
      if (this.#hasFailed) this.#holdMs = Math.max(this.#holdMs, USUAL_HOLD_MS);
      this.#hasFailed = !signal.aborted;
      throw error;
    }
  }
}

/** The cursor moves only with the last batch, and an empty one leaves the old one in place. */
function batchesOf(messages: readonly Inbound[], buf: string): Batch[] {
  const count = Math.max(1, Math.ceil(messages.length / MAX_BATCH));
  return Array.from({ length: count }, (_, index) => ({
    messages: messages.slice(index * MAX_BATCH, (index + 1) * MAX_BATCH),
    cursor: index === count - 1 && buf !== '' ? { buf } : undefined,
  }));
}
