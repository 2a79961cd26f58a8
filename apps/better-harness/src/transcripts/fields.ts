/** JSON that another program wrote: any part may be missing or of another type. */

export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = {};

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
  try {
    return fieldsOf(JSON.parse(json));
  } catch {
    return NO_FIELDS;
  }
}
