/** Finds DSH's logs: `<key of the folder it ran in>/<session id>/session.jsonl.zstd`. */
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { allow } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import { filesBelow, isUnlisted, UNLISTED } from '../../transcripts/folders.ts';
import { linesOf } from '../../transcripts/lines.ts';
import { parseRecord } from '../../transcripts/records.ts';
import type { Identity } from '../host.ts';
import { LOG_VERSION, parentOf } from './header.ts';
import { keyOf, mayBeInside } from './project-key.ts';

const LOG = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/;

export function listLogs(sessionsFolder: string, workspaceSpellings: readonly string[]): string[] {
  const files = readdirSync(sessionsFolder)
    .filter((key) => workspaceSpellings.some((workspace) => mayBeInside(workspace, key)))
    .flatMap((key) => filesBelow(join(sessionsFolder, key), 1));
  // An upgrade keeps the old log beside the new ones. The old is read, and the new are reported once.
  const logs = new Map<string, string>();
  for (const path of files.sort()) {
    if (LOG.test(basename(path))) logs.set(`${dirname(path)} ${String(hasSupportedName(path))}`, path);
  }
  return [...logs.values(), ...files.filter(isUnlisted)];
}

export function identifyLog(path: string, workspaceSpellings: readonly string[]): Identity {
  if (isUnlisted(path)) return UNLISTED;
  const header = headerOf(path);
  const { id, cwd, version = LOG_VERSION } = header ?? {};
  const isSupported = hasSupportedName(path) && version === LOG_VERSION;
  const key = basename(dirname(dirname(path)));
  return {
    id: allow.name(id) ?? allow.name(basename(dirname(path))),
    parentId: header && isSupported ? parentOf(header) : null,
    // A key loses information, so it only stands in for a header that cannot be understood.
    cwd: typeof cwd === 'string' ? cwd : (workspaceSpellings.find((each) => keyOf(each) === key) ?? null),
    problem: isSupported ? (header ? null : 'unreadable-file') : 'unsupported-version',
  };
}

function hasSupportedName(path: string): boolean {
  return Number(LOG.exec(basename(path))?.[1] ?? 0) === LOG_VERSION;
}

function headerOf(path: string): Fields | null {
  try {
    for (const line of linesOf(path)) {
      const record = parseRecord(line);
      if (record !== 'blank') return fieldsOf(record).type === 'session' ? fieldsOf(record) : {};
    }
    return {};
  } catch {
    return null;
  }
}
