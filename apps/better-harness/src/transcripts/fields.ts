/** JSON that another program wrote: any part may be missing or of another type. */

export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = {};
/** Each becomes some 60 bytes when parsed, and a thread that runs out of memory there ends its whole process. */
const MAX_BRACKETS = 2_000_000;

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : NO_FIELDS;
}

export function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Epoch milliseconds, or `NaN`. */
export function timeIn(timestamp: unknown): number {
  return typeof timestamp === 'string' ? Date.parse(timestamp) : NaN;
}

/** The text of a message or a result, or of its first part. */
export function openingTextOf(content: unknown): string {
  const text = Array.isArray(content) ? fieldsOf(content[0]).text : content;
  return typeof text === 'string' ? text : '';
}

/** Damaged JSON has no fields. The parser's error is dropped, because it quotes its input. */
export function parseFields(json: string): Fields {
  if (json.length > MAX_BRACKETS && countOf('[', json) + countOf('{', json) > MAX_BRACKETS) return NO_FIELDS;
  try {
    return fieldsOf(JSON.parse(json));
  } catch {
    return NO_FIELDS;
  }
}

function countOf(mark: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at !== -1 && count <= MAX_BRACKETS; at = text.indexOf(mark, at + 1))
    count++;
  return count;
}
