/** The text of an asset file, or why there is none. No error is passed on, because errors quote paths and input. */
import { readFileSync, statSync } from 'node:fs';

export const MAX_DOCUMENT_BYTES = 512 * 1024;
/** Claude Code keeps its servers in one file with the state of every project. */
export const MAX_SETTINGS_BYTES = 8 * 1024 * 1024;

export interface Unreadable {
  readonly problem: 'broken-link' | 'cannot-open' | 'too-large' | 'not-utf8' | 'syntax';
  readonly line?: number | undefined;
}

/** The text has no byte order mark, and `\n` for every line end. */
export function readText(path: string, maxBytes: number): { text: string; bytes: number } | Unreadable {
  try {
    const stats = statSync(path);
    // Opening a pipe or a device could wait for ever.
    if (!stats.isFile()) return { problem: 'cannot-open' };
    if (stats.size > maxBytes) return { problem: 'too-large' };
    const text = new TextDecoder().decode(readFileSync(path));
    if (text.includes('\0')) return { problem: 'not-utf8' };
    return { text: text.replace(/\r\n?/g, '\n'), bytes: stats.size };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return { problem: code === 'ENOENT' || code === 'ELOOP' ? 'broken-link' : 'cannot-open' };
  }
}

/** For a file that is only consulted: one that cannot be read says nothing. */
export function textOrNothing(path: string): string {
  const read = readText(path, MAX_DOCUMENT_BYTES);
  return 'text' in read ? read.text : '';
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
