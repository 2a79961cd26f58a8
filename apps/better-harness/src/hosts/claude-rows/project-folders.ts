/** Finds transcripts where each working folder has a project folder that is named after its path. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Claude cuts a longer name here, and appends a hash. */
const MAX_NAME_LENGTH = 200;
const MAX_DEPTH = 5;

/** `layout` matches a transcript's path inside a project folder, written with slashes. */
export function listTranscripts(projects: string, spellings: readonly string[], layout: RegExp): string[] {
  const workspaces = spellings.flatMap((path) => [path.normalize('NFC'), path.normalize('NFD')]).map(wordsOf);
  return readdirSync(projects, { withFileTypes: true })
    .filter((entry) => !entry.isFile() && workspaces.some((words) => mayBeInside(words, entry.name)))
    .flatMap(({ name }) => transcriptsBelow(join(projects, name), [], layout));
}

function mayBeInside(workspace: string, name: string): boolean {
  if (wordsOf(name).startsWith(workspace)) return true;
  return (
    name.length > MAX_NAME_LENGTH && workspace.startsWith(wordsOf(name.slice(0, MAX_NAME_LENGTH)).trimEnd())
  );
}

/**
 * Hosts and versions differ over case, drive letters and what becomes of `_` or `.`, so only the runs of letters
 * and digits are compared. That finds too much and never too little: the recorded folder decides.
 */
function wordsOf(path: string): string {
  return (path.match(/[A-Za-z0-9]+/g) ?? []).map((word) => `${word.toLowerCase()} `).join('');
}

function transcriptsBelow(project: string, names: readonly string[], layout: RegExp): string[] {
  const folder = join(project, ...names);
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const below = [...names, entry.name];
      if (entry.name.startsWith('.')) return [];
      if (layout.test(below.join('/'))) return [join(folder, entry.name)];
      return entry.isDirectory() && below.length < MAX_DEPTH ? transcriptsBelow(project, below, layout) : [];
    });
  } catch {
    // The folder stands in for its transcripts: it is reported as unreadable, and costs no other.
    return [folder];
  }
}
