/** Where a thread comes from, and which of its rows are its own. Neither needs the parent's file. */
import { allow } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';

/** Its first twelve digits are the time it was made. */
const UUID_V7 = /^[\da-f]{8}-[\da-f]{4}-7/;
const TIME_DIGITS = 13;
/** A review or a compaction is a subagent that may not say whose. */
const UNNAMED_PARENT = 'unknown';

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
