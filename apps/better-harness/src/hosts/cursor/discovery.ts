/** Finds Cursor's transcripts. They hold no ids and no folder, so their paths are all there is to go by. */
import { readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { allow } from '@dsh-tack/evidence';
import { filesBelow, isUnlisted, UNLISTED } from '../../transcripts/folders.ts';
import type { Identity } from '../host.ts';
import { isSlugInside } from './slug.ts';

const TRANSCRIPTS = 'agent-transcripts';
const EXTENSION = /\.(?:jsonl|txt)$/;
/** `<id>`, `<id>/<id>` or `<id>/subagents/<another id>`. */
const TRANSCRIPT = /^(?:([\w-]+)[\\/](?:subagents[\\/]|(?=\1\.)))?(?<id>[\w-]+)\.(?:jsonl|txt)$/;

export function listTranscripts(projectsFolder: string, workspaceSpellings: readonly string[]): string[] {
  return readdirSync(projectsFolder)
    .filter((slug) => workspaceSpellings.some((workspace) => isSlugInside(workspace, slug)))
    .flatMap((slug) => transcriptsIn(join(projectsFolder, slug, TRANSCRIPTS)));
}

export function identifyTranscript(path: string, workspaceSpellings: readonly string[]): Identity {
  if (isUnlisted(path)) return UNLISTED;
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
  const files = filesBelow(folder, 2);
  const paths = new Map<string, string>();
  // `<id>.jsonl` sorts before `<id>/`.
  for (const path of files.sort()) {
    const id = TRANSCRIPT.exec(relative(folder, path))?.groups?.id;
    if (id !== undefined && (!paths.has(id) || path.endsWith('.jsonl'))) paths.set(id, path);
  }
  return [...paths.values(), ...files.filter(isUnlisted)];
}
