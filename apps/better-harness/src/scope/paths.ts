/** Folders as people type them and as hosts record them, on any system. */
import { homedir } from 'node:os';
import { posix, relative, resolve, sep, win32 } from 'node:path';
import { expandHome } from '@dsh-tack/files';

const WINDOWS_PATH = /^(?:[a-z]:[\\/]|\\\\)/i;

/** A Windows path stays as it is everywhere: transcripts get copied between machines. */
export function absolutePath(typed: string, base: string): string {
  if (WINDOWS_PATH.test(typed)) return typed;
  return resolve(base, expandHome(typed));
}

/** Whether `path` is `folder` or lies below it: `shop/src` does, `shop-2` does not. */
export function isInside(folder: string, path: string): boolean {
  return comparable(path).startsWith(comparable(folder));
}

/** With slashes on every system. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, '/');
}

/** A path in the user's home without the user's name, as `~/.codex`. `null` for one outside it. */
export function tildePath(path: string): string | null {
  return isInside(homedir(), path) ? `~/${relativePath(homedir(), path)}` : null;
}

/** One spelling for each folder, ending in a separator. */
function comparable(path: string): string {
  const composed = path.normalize('NFC');
  if (!WINDOWS_PATH.test(composed)) return posix.normalize(`${composed}/`);
  const plain = composed
    .toLowerCase()
    .replaceAll('/', '\\')
    .replace(/^\\\\\?\\unc\\/, '\\\\')
    .replace(/^\\\\\?\\/, '');
  return win32.normalize(`${plain}\\`);
}
