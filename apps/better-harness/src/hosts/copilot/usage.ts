/**
 * Copilot states the same tokens in up to three places. For each run, from a start or resume to a shutdown,
 * the ledger takes the best one present and never adds two: records, the shutdown's totals, then messages.
 */
import { allow } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import { perToken, type RunUsage, type Summary, type Usage } from '../../transcripts/summary.ts';
import { readShutdown, shareOf, type Shutdown } from './shutdown.ts';
import { usageIn } from './token-counts.ts';

export class UsageLedger {
  readonly #requests: Usage[] = [];
  readonly #runs: RunUsage[] = [];
  readonly #recordKeys = new Set<string>();
  /** Those since the last shutdown. Any before `#runStart` are of runs that were killed. */
  readonly #messages: Usage[] = [];
  #runStart = 0;
  #lastCompaction = 0;
  #runHasRecords = false;
  #lastShutdown: Shutdown | undefined;

  get needsMessages(): boolean {
    return !this.#runHasRecords;
  }

  startRun(): void {
    this.#runStart = this.#lastCompaction = this.#messages.length;
    this.#runHasRecords = false;
  }

  addRecord(data: Fields, at: number): void {
    this.#runHasRecords = true;
    this.#messages.length = this.#runStart;
    const usage = fieldsOf(data.usage);
    if (this.#isRepeat(fieldsOf(usage.accounting))) return;
    this.#requests.push(usageIn(usage, 'session.usage_record', at));
  }

  addMessage(data: Fields, at: number): void {
    const output = allow.count(data.outputTokens);
    // A response that is split into several messages is one request, with its tokens shared among them.
    const earlier = allow.count(data.chunkIndex) ? this.#messages.pop()?.tokens.outputTokens : undefined;
    const outputTokens = typeof earlier === 'number' ? earlier + (output ?? 0) : output;
    const tokens = { ...perToken(() => null), outputTokens };
    this.#messages.push({ at, source: 'assistant.message', model: allow.name(data.model), tokens });
  }

  /** The request that writes a compaction's summary is in none of the three places. */
  addCompaction(data: Fields, at: number): void {
    this.#lastCompaction = this.#messages.length;
    if (!data.compactionTokensUsed) return;
    this.#requests.push(usageIn(fieldsOf(data.compactionTokensUsed), 'session.compaction_complete', at));
  }

  endRun(data: Fields, at: number): void {
    const shutdown = readShutdown(data, at);
    if (shutdown.models.length === 0) return;
    if (!this.#runHasRecords) {
      const backlog = {
        messages: this.#messages,
        runStart: this.#runStart,
        lastCompaction: this.#lastCompaction,
      };
      const { totals, firstCovered } = shareOf(shutdown, backlog, this.#lastShutdown);
      this.#runs.push({ totals, requests: this.#messages.splice(firstCovered) });
    }
    for (const uncovered of this.#messages.splice(0)) this.#requests.push(uncovered);
    this.#runStart = this.#lastCompaction = 0;
    this.#lastShutdown = shutdown;
  }

  entries(): Pick<Summary, 'requests' | 'runs'> {
    return { requests: this.#requests.concat(this.#messages), runs: this.#runs };
  }

  #isRepeat({ sourceSessionId, sequence }: Fields): boolean {
    if (typeof sourceSessionId !== 'string' || typeof sequence !== 'number') return false;
    const key = `${sourceSessionId} ${sequence}`;
    const isRepeat = this.#recordKeys.has(key);
    this.#recordKeys.add(key);
    return isRepeat;
  }
}
