/** JSON that another program wrote: any part may be missing or of another type. */

export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = {};

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : NO_FIELDS;
}

/** Damaged JSON has no fields. The parser's error is dropped, because it quotes its input. */
export function parseFields(json: string): Fields {
  try {
    return fieldsOf(JSON.parse(json));
  } catch {
    return NO_FIELDS;
  }
}
