/** One entry for each response, though every block of it has a row that repeats its usage. */
import { allow } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import type { Usage } from '../../transcripts/summary.ts';
import { keyOf } from './row-keys.ts';

export class Responses {
  readonly all: Usage[] = [];
  readonly #places = new Map<number | undefined, number>();
  /** A name that was cut from a row keeps the whole row in memory, so a run of responses shares one. */
  #model: string | null = null;

  add(row: Fields, at: number): void {
    const message = fieldsOf(row.message);
    const tokens = tokensIn(fieldsOf(message.usage));
    if (tokens === null) return;
    const key = keyOf(message.id) ?? keyOf(row.uuid);
    const place = this.#places.get(key) ?? this.all.length;
    const earlier = this.all[place];
    // An early row can have only part of the output.
    if (earlier && (earlier.tokens.outputTokens ?? 0) >= (tokens.outputTokens ?? 0)) return;

    if (message.model !== this.#model) this.#model = allow.name(message.model);
    const entry: Usage & { key?: number; dollars?: number } = {
      at: earlier?.at ?? at,
      source: 'message.usage',
      model: this.#model,
      tokens,
    };
    if (key !== undefined) {
      entry.key = key;
      this.#places.set(key, place);
    }
    // Early versions priced each response.
    if (Number.isFinite(row.costUSD)) entry.dollars = row.costUSD as number;
    this.all[place] = entry;
  }
}

function tokensIn(usage: Fields): Usage['tokens'] | null {
  const uncached = allow.count(usage.input_tokens);
  const cacheReadTokens = allow.count(usage.cache_read_input_tokens);
  const cacheWriteTokens = allow.count(usage.cache_creation_input_tokens);
  const outputTokens = allow.count(usage.output_tokens);
  // Zeros are no measurement: the host made the row up to show an error, or was told no figures.
  if (!uncached && !cacheReadTokens && !cacheWriteTokens && !outputTokens) return null;
  const inputTokens = uncached === null ? null : uncached + (cacheReadTokens ?? 0) + (cacheWriteTokens ?? 0);
  return { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens };
}
