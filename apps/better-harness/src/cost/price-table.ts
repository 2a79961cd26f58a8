/** The prices that a user supplies. None is built in, because a stale price is an invented one. */
import { readJsonFile } from '../review/json-file.ts';
import { ScopeError } from '../scope/scope-error.ts';
import { fieldsOf } from '../transcripts/fields.ts';
import { perToken, type PerToken } from '../transcripts/summary.ts';

/** US dollars for a million tokens, by model name in lower case. `inputTokens` prices uncached input. */
export type PriceTable = ReadonlyMap<string, PerToken<number | null>>;

const FIELDS: PerToken<string> = {
  inputTokens: 'inputPerMillion',
  cacheReadTokens: 'cacheReadPerMillion',
  cacheWriteTokens: 'cacheCreationPerMillion',
  outputTokens: 'outputPerMillion',
};
const SHAPE = 'Write it like {"models": {"gpt-5": {"inputPerMillion": 1.25, "outputPerMillion": 10}}}.';

export async function readPriceTable(path: string | undefined): Promise<PriceTable | null> {
  if (path === undefined) return null;
  const { currency = 'USD', models } = await readJsonFile(path, 'price table');
  if (typeof currency !== 'string' || currency.trim().toUpperCase() !== 'USD') {
    throw new ScopeError(
      'The price table is not in USD, which is what hosts record. Give its prices in US dollars, with "currency": "USD".',
    );
  }
  const entries = Object.entries(fieldsOf(models));
  if (entries.length === 0 || Array.isArray(models))
    throw new ScopeError(`The price table names no model. ${SHAPE}`);
  return new Map(entries.map(([model, prices]) => [model.trim().toLowerCase(), pricesOf(model, prices)]));
}

function pricesOf(model: string, prices: unknown): PerToken<number | null> {
  return perToken((kind) => {
    const given = fieldsOf(prices)[FIELDS[kind]] ?? null;
    if (given === null && kind.startsWith('cache')) return null;
    const price = typeof given === 'string' && given.trim() !== '' ? Number(given) : given;
    if (typeof price === 'number' && Number.isFinite(price) && price >= 0) return price;
    throw new ScopeError(
      `In the price table, ${FIELDS[kind]} of ${JSON.stringify(model)} is not a number of 0 or more. ${SHAPE}`,
    );
  });
}
