/** The project's own files. One that is missing, unreadable, huge or no regular file has no text. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { textOrNothing } from '../assets/files/read-text.ts';

export interface ProjectFiles {
  /** The names in the workspace itself. */
  readonly top: readonly string[];
  readonly list: (folder: string) => string[];
  readonly text: (path: string) => string;
}

export function filesOf(workspace: string): ProjectFiles {
  const list = (folder: string): string[] => namesIn(join(workspace, folder));
  return { top: list('.'), list, text: (path) => textOrNothing(join(workspace, path)) };
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
