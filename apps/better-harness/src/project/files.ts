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

/** Windows PowerShell saves what is redirected to a file as UTF-16. */
export function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
