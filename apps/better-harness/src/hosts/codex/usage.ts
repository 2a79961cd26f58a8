/** Counts each request once. Running totals only reveal repeats: a fork's start from its parent's. */
import { allow, BoundedMap } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import type { Usage } from '../../transcripts/summary.ts';

const MAX_REMEMBERED_RESPONSES = 10_000;

export class UsageLedger {
  readonly requests: Usage[] = [];
  readonly #responses = new BoundedMap<string, true>(MAX_REMEMBERED_RESPONSES);
  #model: string | null = null;
  #total: Fields = {};
  // A session may be resumed by another version of Codex, so each turn has its own best source.
  #turnStart = 0;
  #turnHasRecords = false;

  useModel(model: unknown): void {
    this.#model = allow.name(model);
  }

  startTurn(): void {
    this.#turnStart = this.requests.length;
    this.#turnHasRecords = false;
  }

  addRecord({ response_id: id, model, usage }: Fields, at: number): void {
    if (!this.#turnHasRecords) this.requests.length = this.#turnStart;
    this.#turnHasRecords = true;
    if (typeof id === 'string' && id !== '') {
      if (this.#responses.has(id)) return;
      this.#responses.set(id, true);
    }
    this.#add('token_usage_record', allow.name(model) ?? this.#model, fieldsOf(usage), at);
  }

  addCount(info: Fields, at: number): void {
    if (!info.last_token_usage) return;
    const last = fieldsOf(info.last_token_usage);
    const total = fieldsOf(info.total_token_usage);
    const isRepeat =
      total.input_tokens !== undefined &&
      total.input_tokens === this.#total.input_tokens &&
      total.output_tokens === this.#total.output_tokens;
    this.#total = total;
    // After a compaction, Codex writes its estimate of the context as a request of no tokens.
    const isEstimate = last.input_tokens === 0 && last.output_tokens === 0;
    if (!isRepeat && !isEstimate && !this.#turnHasRecords) this.#add('token_count', this.#model, last, at);
  }

  #add(source: string, model: string | null, usage: Fields, at: number): void {
    const tokens = {
      inputTokens: allow.count(usage.input_tokens),
      cacheReadTokens: allow.count(usage.cached_input_tokens),
      cacheWriteTokens: allow.count(usage.cache_write_input_tokens),
      outputTokens: allow.count(usage.output_tokens),
    };
    this.requests.push({ at, source, model, tokens });
  }
}
