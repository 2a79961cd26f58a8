/** Finds transcripts where each working folder has a project folder that is named after its path. */
import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { filesBelow, isUnlisted } from '../../transcripts/folders.ts';

/** Claude cuts a longer name here, and appends a hash. */
const MAX_NAME_LENGTH = 200;
/** As in `<session>/subagents/workflows/<run>/`. */
const MAX_DEPTH = 4;

/** `layout` matches a transcript's path inside a project folder, written with slashes. */
export function listTranscripts(projects: string, spellings: readonly string[], layout: RegExp): string[] {
  const workspaces = spellings.flatMap((path) => [path.normalize('NFC'), path.normalize('NFD')]).map(wordsOf);
  return readdirSync(projects)
    .filter((name) => workspaces.some((words) => mayBeInside(words, name)))
    .flatMap((name) => {
      const project = join(projects, name);
      return filesBelow(project, MAX_DEPTH).filter(
        (path) => isUnlisted(path) || layout.test(path.slice(project.length + 1).replaceAll(sep, '/')),
      );
    });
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
