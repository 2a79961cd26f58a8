/** Writes an export to a file, as the sessions come. */
import { appendFileSync } from 'node:fs';
import { destinationOf, orAdvise, save } from '../report/save.ts';

/** `out` is a file, or a folder for `facts.ndjson`. */
export function startFactFile(out: string): { path: string; write: (lines: string) => void } {
  const path = destinationOf(out, 'facts.ndjson');
  save(path, '');
  return { path, write: (lines) => orAdvise(path, () => appendFileSync(path, lines)) };
}
