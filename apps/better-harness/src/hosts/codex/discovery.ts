/** Finds Codex's rollouts. Those of all workspaces are mixed, and only its first line says whose one is. */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { allow } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import { filesBelow, isUnlisted, UNLISTED } from '../../transcripts/folders.ts';
import { linesOf } from '../../transcripts/lines.ts';
import type { Identity } from '../host.ts';
import { idInName, ownMeta, parentOf } from './lineage.ts';
import { parseRow } from './rows.ts';
import { skimRow } from './skim.ts';

const ROLLOUT = /^(rollout-.*)\.jsonl(\.zst)?$/;

/** Year, month and day. */
const DEPTH = 3;

export function listRollouts(sessionsFolder: string): string[] {
  const archived = filesBelow(join(sessionsFolder, '..', 'archived_sessions'), DEPTH);
  // This throws if Codex was never used. With an archive it was, even if the folder is gone.
  if (archived.length === 0) readdirSync(sessionsFolder);
  // While a rollout is being compressed or archived it exists twice. The plain, live one is the later.
  const paths = new Map<string, string>();
  for (const path of [...filesBelow(sessionsFolder, DEPTH).sort(), ...archived.sort()]) {
    const name = isUnlisted(path) ? path : ROLLOUT.exec(basename(path))?.[1];
    if (name !== undefined && !paths.has(name)) paths.set(name, path);
  }
  return [...paths.values()];
}

export function identifyRollout(path: string): Identity {
  if (isUnlisted(path)) return UNLISTED;
  const named = idInName(path);
  try {
    const opening = openingOf(path);
    return {
      id: allow.name(opening.id) ?? named,
      parentId: parentOf(opening),
      cwd: typeof opening.cwd === 'string' && opening.cwd !== '' ? opening.cwd : null,
      problem: null,
    };
  } catch {
    return { id: named, parentId: null, cwd: null, problem: 'unreadable-file' };
  }
}

/** If the first line is damaged, the first turn still says where it ran. */
function openingOf(path: string): Fields {
  for (const line of linesOf(path)) {
    const row = skimRow(line);
    if (typeof row !== 'object' || (row.kind !== 'session_meta' && row.kind !== 'turn_context')) continue;
    // A skimmed row is exact only for ASCII.
    const exact = /[^ -~]/.test(String(row.payload.cwd)) ? parseRow(line) : row;
    return ownMeta(fieldsOf(fieldsOf(exact).payload), line.number, idInName(path));
  }
  return {};
}
