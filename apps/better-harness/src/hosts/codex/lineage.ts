/** Where a thread comes from, and which of its rows are its own. Neither needs the parent's file. */
import { basename } from 'node:path';
import { allow } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
/** Its first twelve digits are the time it was made. */
const UUID_V7 = /^[\da-f]{8}-[\da-f]{4}-7/;
const TIME_DIGITS = 13;
/** A review or a compaction is a subagent that may not say whose. */
const UNNAMED_PARENT = 'unknown';

export function idInName(path: string): string | null {
  return UUID.exec(basename(path))?.[0] ?? null;
}

/** If the first line is damaged, the first description left may be the parent's copy. The file's name tells. */
export function ownMeta(meta: Fields, line: number, namedId: string | null): Fields {
  const isParents = line > 1 && namedId !== null && meta.id !== undefined && meta.id !== namedId;
  return isParents ? { id: namedId, cwd: meta.cwd, forked_from_id: meta.id } : meta;
}

export function isSubagent(meta: Fields): boolean {
  return fieldsOf(meta.source).subagent !== undefined || meta.thread_source === 'subagent';
}

export function parentOf(meta: Fields): string | null {
  if (!isSubagent(meta)) return null;
  const spawn = fieldsOf(fieldsOf(fieldsOf(meta.source).subagent).thread_spawn);
  const parents = [spawn.parent_thread_id, meta.parent_thread_id, meta.forked_from_id, meta.session_id];
  return allow.name(parents.find((id) => typeof id === 'string' && id !== meta.id)) ?? UNNAMED_PARENT;
}

export function mayCopyHistory(meta: Fields): boolean {
  return isSubagent(meta) || typeof meta.forked_from_id === 'string';
}

/** Copied rows get new timestamps but keep their ids. `null` if the ids do not hold a time. */
export function isTurnCopied(turnId: unknown, threadId: unknown): boolean | null {
  const [turn, thread] = [turnId, threadId].map((id) =>
    typeof id === 'string' && UUID_V7.test(id) ? id.slice(0, TIME_DIGITS) : undefined,
  );
  return turn === undefined || thread === undefined ? null : turn < thread;
}
