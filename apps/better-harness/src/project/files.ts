/** The project's own files. One that is missing, unreadable, huge or no regular file has no text. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const MAX_BYTES = 1024 * 1024;

export interface ProjectFiles {
  /** The names in the workspace itself. */
  readonly top: readonly string[];
  readonly list: (folder: string) => string[];
  readonly text: (path: string) => string;
}

export function filesOf(workspace: string): ProjectFiles {
  const list = (folder: string): string[] => attempt(() => readdirSync(join(workspace, folder)).sort()) ?? [];
  return { top: list('.'), list, text: (path) => attempt(() => savedText(join(workspace, path))) ?? '' };
}

/** As editors and shells save it: in UTF-8 or UTF-16, with or without a mark, and with any line ends. */
export function savedText(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > MAX_BYTES) throw new Error('Not a file of at most 1 MiB.');
  const bytes = readFileSync(path);
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
}

export function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

function attempt<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch {
    return null;
  }
}
