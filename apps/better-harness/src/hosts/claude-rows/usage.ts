/** One entry for each response, though every block of it has a row that repeats its usage. */
import { allow } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import type { Usage } from '../../transcripts/summary.ts';
import { keyOf } from './row-keys.ts';

export class Responses {
  readonly all: Usage[] = [];
  readonly #places = new Map<unknown, number>();

  add(row: Fields, at: number): void {
    const message = fieldsOf(row.message);
    const usage = fieldsOf(message.usage);
    const uncached = allow.count(usage.input_tokens);
    const cacheReadTokens = allow.count(usage.cache_read_input_tokens);
    const cacheWriteTokens = allow.count(usage.cache_creation_input_tokens);
    const outputTokens = allow.count(usage.output_tokens);
    // Zeros are no measurement: the host made the row up to show an error, or was told no figures.
    if (!uncached && !cacheReadTokens && !cacheWriteTokens && !outputTokens) return;

    const id = message.id === '' ? row.uuid : (message.id ?? row.uuid);
    const place = this.#places.get(id) ?? this.all.length;
    const earlier = this.all[place];
    // An early row can have only part of the output.
    if (earlier && (earlier.tokens.outputTokens ?? 0) >= (outputTokens ?? 0)) return;

    const inputTokens =
      uncached === null ? null : uncached + (cacheReadTokens ?? 0) + (cacheWriteTokens ?? 0);
    const tokens = { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens };
    const entry: { -readonly [Name in keyof Usage]: Usage[Name] } = {
      at: earlier?.at ?? at,
      source: 'message.usage',
      model: earlier?.model ?? allow.name(message.model),
      tokens,
    };
    const key = earlier?.key ?? keyOf(id);
    if (key !== undefined) {
      entry.key = key;
      this.#places.set(id, place);
    }
    // Early versions priced each response.
    if (typeof row.costUSD === 'number' && row.costUSD >= 0) entry.dollars = row.costUSD;
    this.all[place] = entry;
  }
}
