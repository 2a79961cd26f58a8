/** The folder named in a session's `workspace.yaml`. The file also holds the first prompt, so nothing else is taken. */
import { readFileSync, statSync } from 'node:fs';
import { parseDocument } from 'yaml';

const MAX_BYTES = 1024 * 1024;

export function cwdIn(path: string): unknown {
  try {
    const file = statSync(path);
    if (!file.isFile() || file.size > MAX_BYTES) return undefined;
    // Unlike `parse`, this gets past a fault in another field and prints no warning that quotes it.
    return parseDocument(readFileSync(path, 'utf8')).get('cwd');
  } catch {
    return undefined;
  }
}
