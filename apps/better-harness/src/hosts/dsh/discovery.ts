/** Finds DSH's logs: `<key of the folder it ran in>/<session id>/session.jsonl.zstd`. */
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { allow } from '@dsh-tack/evidence';
import { parseFields, type Fields } from '../../transcripts/fields.ts';
import { namesIn } from '../../transcripts/folders.ts';
import { linesOf } from '../../transcripts/lines.ts';
import type { Identity } from '../host.ts';
import { LOG_VERSION, parentOf } from './header.ts';
import { keyOf, mayBeInside } from './project-key.ts';

const LOG = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/;

export function listLogs(sessionsFolder: string, workspaceSpellings: readonly string[]): string[] {
  return readdirSync(sessionsFolder)
    .filter((key) => workspaceSpellings.some((workspace) => mayBeInside(workspace, key)))
    .flatMap((key) => namesIn(join(sessionsFolder, key)).map((id) => join(sessionsFolder, key, id)))
    .flatMap(logsOfSession);
}

export function identifyLog(path: string, workspaceSpellings: readonly string[]): Identity {
  const header = headerOf(path);
  const { id, cwd, version = LOG_VERSION } = header ?? {};
  const isSupported = versionOf(basename(path)) === LOG_VERSION && version === LOG_VERSION;
  const key = basename(dirname(dirname(path)));
  return {
    id: allow.name(id) ?? allow.name(basename(dirname(path))),
    parentId: header && isSupported ? parentOf(header) : null,
    // A key loses information, so it only stands in for a header that cannot be understood.
    cwd: typeof cwd === 'string' ? cwd : (workspaceSpellings.find((each) => keyOf(each) === key) ?? null),
    problem: isSupported ? (header ? null : 'unreadable-file') : 'unsupported-version',
  };
}

/** An upgrade keeps the old log beside the new one. The old is read, and the new is reported once. */
function logsOfSession(folder: string): string[] {
  const logs = namesIn(folder)
    .filter((name) => LOG.test(name))
    .sort();
  const supported = logs.findLast((name) => versionOf(name) === LOG_VERSION);
  const newer = logs.findLast((name) => versionOf(name) !== LOG_VERSION);
  return [supported, newer].flatMap((name) => (name === undefined ? [] : [join(folder, name)]));
}

function versionOf(name: string): number {
  return Number(LOG.exec(name)?.[1] ?? 0);
}

function headerOf(path: string): Fields | null {
  try {
    for (const line of linesOf(path)) {
      const header = parseFields(line.text().trim());
      return header.type === 'session' ? header : {};
    }
    return {};
  } catch {
    return null;
  }
}
