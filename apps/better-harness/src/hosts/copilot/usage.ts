/**
 * Copilot states the same tokens in up to three places. For each run, from a start or resume to a shutdown,
 * the ledger takes the best one present and never adds two: records, the shutdown's totals, then messages.
 */
import { allow } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import { perToken, type RunUsage, type Summary, type Usage } from '../../transcripts/summary.ts';
import { readShutdown, shareOf, type Shutdown } from './shutdown.ts';

export class UsageLedger {
  readonly #requests: Usage[] = [];
  readonly #runs: RunUsage[] = [];
  readonly #recordKeys = new Set<string>();
  #runHasRecords = false;
  /** The messages of the current run. */
  #messages: Usage[] = [];
  /** The messages of runs since the last shutdown that ended without one. */
  #abandoned: Usage[] = [];
  #lastShutdown: Shutdown | undefined;

  get needsMessages(): boolean {
    return !this.#runHasRecords;
  }

  startRun(): void {
    this.#abandoned = this.#abandoned.concat(this.#messages);
    this.#messages = [];
    this.#runHasRecords = false;
  }

  addRecord(data: Fields, at: number): void {
    this.#runHasRecords = true;
    this.#messages = [];
    const usage = fieldsOf(data.usage);
    if (this.#isRepeat(fieldsOf(usage.accounting))) return;
    const tokens = perToken((kind) => allow.count(usage[kind]));
    this.#requests.push({ at, source: 'session.usage_record', model: allow.name(usage.model), tokens });
  }

  addMessage(data: Fields, at: number): void {
    const output = allow.count(data.outputTokens);
    // A response that is split into several messages is one request, with its tokens shared among them.
    const earlier = allow.count(data.chunkIndex) ? this.#messages.pop()?.tokens.outputTokens : undefined;
    const outputTokens = typeof earlier === 'number' ? earlier + (output ?? 0) : output;
    const tokens = { ...perToken(() => null), outputTokens };
    this.#messages.push({ at, source: 'assistant.message', model: allow.name(data.model), tokens });
  }

  endRun(data: Fields, at: number): void {
    const shutdown = readShutdown(data, at);
    if (shutdown.models.length === 0) return;
    if (!this.#runHasRecords) {
      const { totals, coversAbandoned } = shareOf(
        shutdown,
        this.#lastShutdown,
        this.#messages,
        this.#abandoned,
      );
      const requests = coversAbandoned ? this.#abandoned.splice(0).concat(this.#messages) : this.#messages;
      this.#runs.push({ totals, requests });
    }
    for (const message of this.#abandoned.splice(0)) this.#requests.push(message);
    this.#messages = [];
    this.#lastShutdown = shutdown;
  }

  entries(): Pick<Summary, 'requests' | 'runs'> {
    return { requests: this.#requests.concat(this.#abandoned, this.#messages), runs: this.#runs };
  }

  #isRepeat({ sourceSessionId, sequence, usageId }: Fields): boolean {
    if (typeof sourceSessionId !== 'string' || typeof sequence !== 'number') return false;
    // The id tells apart two processes that have the session open and count from the same number.
    const key = `${sourceSessionId} ${sequence} ${typeof usageId === 'string' ? usageId : ''}`;
    return this.#recordKeys.size === this.#recordKeys.add(key).size;
  }
}
