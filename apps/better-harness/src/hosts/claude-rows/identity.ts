/** Whose transcript a file is, where rows carry `cwd` and `sessionId` and a subagent's file is `agent-*`. */
import { basename } from 'node:path';
import { allow } from '@dsh-tack/evidence';
import { isUnlisted, UNLISTED } from '../../transcripts/folders.ts';
import { linesOf } from '../../transcripts/lines.ts';
import { parseRecord } from '../../transcripts/records.ts';
import type { Identity } from '../host.ts';

export function idOf(path: string): string | null {
  return allow.name(basename(path, '.jsonl'));
}

export function isSubagentFile(path: string): boolean {
  return basename(path).startsWith('agent-');
}

export function identify(path: string): Identity {
  if (isUnlisted(path)) return UNLISTED;
  const unplaced = { id: idOf(path), parentId: null, cwd: null, problem: null };
  try {
    // The first rows are often bookkeeping, with no folder.
    for (const line of linesOf(path)) {
      const row = parseRecord(line);
      if (typeof row !== 'object' || typeof row.cwd !== 'string' || row.cwd === '') continue;
      return { ...unplaced, cwd: row.cwd, parentId: isSubagentFile(path) ? allow.name(row.sessionId) : null };
    }
    return unplaced;
  } catch {
    return { ...unplaced, problem: 'unreadable-file' };
  }
}
