/** Lists Copilot's sessions and the folder each started in, reading no more than the start of each. */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { allow } from '@dsh-tack/evidence';
import { fieldsOf } from '../../transcripts/fields.ts';
import { linesOf } from '../../transcripts/lines.ts';
import type { FoundSession } from '../host.ts';
import { parseEvent } from './events.ts';

export async function findSessions(folder: string): Promise<FoundSession[]> {
  const sessions: FoundSession[] = [];
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    // Early versions kept a session in `<id>.jsonl`, with no folder of its own.
    if (entry.name.startsWith('.') || (entry.isFile() && !entry.name.endsWith('.jsonl'))) continue;
    const place = join(folder, entry.name);
    const path = entry.isFile() ? place : join(place, 'events.jsonl');
    const { cwd, problem } = openingOf(path);
    sessions.push({
      id: allow.name(basename(entry.name, '.jsonl')),
      cwd: cwd ?? (await folderInWorkspaceFile(join(place, 'workspace.yaml'))),
      path,
      problem,
    });
  }
  return sessions;
}

function openingOf(path: string): Pick<FoundSession, 'cwd' | 'problem'> {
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
