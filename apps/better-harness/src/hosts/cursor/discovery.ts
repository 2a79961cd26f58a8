/** Finds Cursor's transcripts. They hold no ids and no folder, so their paths are all there is to go by. */
import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { allow } from '@dsh-tack/evidence';
import { namesIn } from '../../transcripts/folders.ts';
import type { Identity } from '../host.ts';
import { isSlugInside } from './slug.ts';

const TRANSCRIPTS = 'agent-transcripts';
const EXTENSION = /\.(?:jsonl|txt)$/;

export function listTranscripts(projectsFolder: string, workspaceSpellings: readonly string[]): string[] {
  return readdirSync(projectsFolder)
    .filter((slug) => workspaceSpellings.some((workspace) => isSlugInside(workspace, slug)))
    .flatMap((slug) => transcriptsIn(join(projectsFolder, slug, TRANSCRIPTS)));
}

export function identifyTranscript(path: string, workspaceSpellings: readonly string[]): Identity {
  const parts = path.split(sep);
  const slug = parts[parts.lastIndexOf(TRANSCRIPTS) - 1] ?? '';
  return {
    id: allow.name(parts.at(-1)?.replace(EXTENSION, '')),
    parentId: parts.at(-2) === 'subagents' ? allow.name(parts.at(-3)) : null,
    cwd: workspaceSpellings.find((workspace) => isSlugInside(workspace, slug)) ?? null,
    problem: path.endsWith('.txt') ? 'unsupported-version' : null,
  };
}

/** Cursor has kept a session as plain text, then as one file, then in a folder. Of its copies, the newest form counts. */
function transcriptsIn(folder: string): string[] {
  const filesIn = (place: string): [id: string, path: string][] =>
    namesIn(place)
      .filter((name) => EXTENSION.test(name) && !name.startsWith('.'))
      .map((name) => [name.replace(EXTENSION, ''), join(place, name)]);
  const inFolders = namesIn(folder).flatMap((session) => [
    ...filesIn(join(folder, session)).filter(([id]) => id === session),
    ...filesIn(join(folder, session, 'subagents')),
  ]);
  const paths = new Map<string, string>();
  for (const [id, path] of [...filesIn(folder), ...inFolders])
    if (!paths.has(id) || path.endsWith('.jsonl')) paths.set(id, path);
  return [...paths.values()];
}
