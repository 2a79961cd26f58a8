/** Paths as people type or paste them. */
import { homedir } from 'node:os';

export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, homedir);
}

/** For a setting or a form, where no shell has taken off the quotes that "Copy as path" adds. */
export function typedPath(typed: string): string {
  return expandHome(typed.trim().replace(/^(["'])(.*)\1$/, '$2'));
}
