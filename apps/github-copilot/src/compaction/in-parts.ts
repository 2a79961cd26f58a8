/** Summarises a history in rounds. Each replaces parts by their summaries, until one request holds what is left. */
import type { GenerateOptions } from '@deepseek-ai/dsh-llm';
import { BYTES_PER_TOKEN, tokensOf } from '../budget/estimate.ts';
import { failed, type Calls, type Reply } from './calls.ts';
import { shareThatFits } from './overflow.ts';
import { MIN_PIECE_BYTES, partsOf, type Part } from './parts.ts';
import { finalRequest, stretchRequest } from './requests.ts';
import { isSummary, summaryUnit, type Unit } from './transcript.ts';

const MAX_WORDS = 2000;
/** Generous, since paths and identifiers are long words. */
const BYTES_PER_WORD = 10;
/** A part that is refused costs its own call, and two more for its halves. */
const CALLS_IF_REFUSED = 3;

const LIMIT = 'COPILOT_COMPACTION_LIMIT';
const OUT_OF_CALLS = failed(
  LIMIT,
  'The conversation is too long to summarise in 16 calls. Run /compact again, which goes on where this stopped.',
);
const NO_ROOM = failed(
  LIMIT,
  'This model has too little room to summarise the conversation. Pick one with a larger limit and send a message, or start a new session.',
);

export interface Job {
  readonly whole: GenerateOptions;
  readonly calls: Calls;
  /** For one request, in estimated tokens. */
  readonly room: number;
  readonly oneAtATime: boolean;
}

export class InParts {
  /** The history, with a summary in place of each part that has one so far. */
  units: readonly Unit[];
  #room: number;
  readonly #job: Job;

  constructor(job: Job, units: readonly Unit[]) {
    this.#job = job;
    this.#room = job.room;
    this.units = units;
  }

  async summarise(): Promise<Reply> {
    const { whole, calls } = this.#job;
    const framing = tokensOf(stretchRequest(whole, [], MAX_WORDS));
    for (;;) {
      if (calls.left === 0) return OUT_OF_CALLS;
      const maxBytes = Math.floor((this.#room - framing) * BYTES_PER_TOKEN);
      const parts = maxBytes < MIN_PIECE_BYTES ? [] : partsOf(this.units, maxBytes);
      if (parts.length === 1) {
        const reply = await this.#ask(finalRequest(whole, parts.flat()));
        if (shareThatFits(reply) === undefined) return reply;
        continue;
      }

      const due = dueIn(parts).slice(0, calls.left);
      if (due.length === 0) return NO_ROOM;
      const words = Math.min(MAX_WORDS, Math.ceil(maxBytes / parts.length / BYTES_PER_WORD));
      const replies = await this.#round(due, words);
      this.units = parts.flatMap((part) => {
        const reply = replies.get(part);
        return reply?.reason.kind === 'stop' ? [summaryUnit(reply.text)] : part;
      });
      const failure = [...replies.values()].find(
        (reply) => isLost(reply) && shareThatFits(reply) === undefined,
      );
      if (failure) return failure;
    }
  }

  /** No part starts after one has failed. Those under way are paid for, so they may finish. */
  async #round(parts: readonly Part[], words: number): Promise<Map<Part, Reply>> {
    const { whole, calls, oneAtATime } = this.#job;
    // Where there are too few calls to cut every part again, the first must show that their size is right.
    const lead = parts.length * CALLS_IF_REFUSED < calls.left ? undefined : parts[0];
    const replies = new Map<Part, Reply>();
    const running = [];
    for (const part of parts) {
      const taken: PromiseWithResolvers<void> = Promise.withResolvers();
      const ended = this.#ask(stretchRequest(whole, part, words), taken.resolve).then((reply) =>
        replies.set(part, reply),
      );
      running.push(ended);
      if (oneAtATime) await ended;
      else if (part === lead) await Promise.race([taken.promise, ended]);
      if ([...replies.values()].some(isLost)) break;
    }
    await Promise.all(running);
    return replies;
  }

  async #ask(request: GenerateOptions, onOutput?: () => void): Promise<Reply> {
    const reply = await this.#job.calls.make(request, onOutput);
    const share = shareThatFits(reply);
    if (share !== undefined) this.#room = Math.min(this.#room, share * tokensOf(request));
    return reply;
  }
}

/** Summaries are summarised only once nothing else is left, since each pass loses detail. */
function dueIn(parts: readonly Part[]): Part[] {
  const unread = parts.filter((part) => !part.every(isSummary));
  return unread.length > 0 ? unread : parts.filter((part) => part.length > 1);
}

function isLost({ reason }: Reply): boolean {
  return reason.kind !== 'stop';
}
