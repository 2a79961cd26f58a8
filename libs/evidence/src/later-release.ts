/** Tells a record that a later release wrote, which must be left as it is, from one that is merely damaged. */

export function isLaterRecord(record: unknown, knownFormat: number): boolean {
  const { format } = (record ?? {}) as { format?: unknown };
  return typeof format === 'number' && format > knownFormat;
}

export function isLaterJson(text: string, knownFormat: number): boolean {
  try {
    return isLaterRecord(JSON.parse(text), knownFormat);
  } catch {
    return false;
  }
}
