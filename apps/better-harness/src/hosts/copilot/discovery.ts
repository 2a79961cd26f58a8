/** Lists Copilot's sessions and the folder each started in, reading no more than the start of each. */
import { readdirSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { allow } from '@dsh-tack/evidence';
import { fieldsOf } from '../../transcripts/fields.ts';
import { linesOf } from '../../transcripts/lines.ts';
import type { Identity } from '../host.ts';
import { parseEvent } from './events.ts';

const TRANSCRIPT = 'events.jsonl';

/** All workspaces share one folder. Early versions kept a session in `<id>.jsonl`, with no folder of its own. */
export function list(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith('.') && (!entry.isFile() || entry.name.endsWith('.jsonl')))
    .map((entry) => `${folder}${sep}${entry.name}${entry.isFile() ? '' : sep + TRANSCRIPT}`);
}

export async function identify(path: string): Promise<Identity> {
  const place = basename(path) === TRANSCRIPT ? dirname(path) : path;
  const { cwd, problem } = openingOf(path);
  return {
    id: allow.name(basename(place, '.jsonl')),
    parentId: null,
    cwd: cwd ?? (await folderInWorkspaceFile(join(place, 'workspace.yaml'))),
    problem,
  };
}

function openingOf(path: string): Pick<Identity, 'cwd' | 'problem'> {
  try {
    for (const line of linesOf(path)) {
      const event = parseEvent(line);
      if (typeof event !== 'object') continue;
      const isStart = event.type === 'session.start';
      return { cwd: isStart ? asFolder(fieldsOf(event.data.context).cwd) : null, problem: null };
    }
    return { cwd: null, problem: null };
  } catch (error) {
    return { cwd: null, problem: fieldsOf(error).code === 'ENOENT' ? 'no-transcript' : 'unreadable-file' };
  }
}

/** The second choice, since the YAML parser costs more to load than a small scan does to run. */
async function folderInWorkspaceFile(path: string): Promise<string | null> {
  const { cwdIn } = await import('./workspace-file.ts');
  return asFolder(cwdIn(path));
}

function asFolder(cwd: unknown): string | null {
  return typeof cwd === 'string' && cwd !== '' ? cwd : null;
}
