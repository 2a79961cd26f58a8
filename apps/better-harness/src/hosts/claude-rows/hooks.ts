/** The hook runs that a row records. A hook that blocks on purpose is `denied`, and one that breaks is `failed`. */
import { allow } from '@dsh-tack/evidence';
import { fieldsOf, itemsOf, type Fields } from '../../transcripts/fields.ts';
import type { Outcome } from '../../transcripts/summary.ts';

export interface HookRun {
  readonly event: unknown;
  readonly outcome: Outcome;
}

export const HOOK_ATTACHMENTS: ReadonlyMap<unknown, Outcome> = new Map([
  ['hook_success', 'ok'],
  ['hook_blocking_error', 'denied'],
  ['hook_non_blocking_error', 'failed'],
  ['hook_error_during_execution', 'failed'],
  ['hook_cancelled', 'unknown'],
] as const);

const MAX_STOP_HOOKS = 100;

export function hookRunsIn(row: Fields): HookRun[] {
  if (row.subtype === 'stop_hook_summary') return stopHooksIn(row);
  const { type, hookEvent } = fieldsOf(row.attachment);
  const outcome = HOOK_ATTACHMENTS.get(type);
  // The summary that follows repeats these.
  const isSummarized = hookEvent === 'Stop' || hookEvent === 'SubagentStop';
  return outcome && !isSummarized ? [{ event: hookEvent, outcome }] : [];
}

function stopHooksIn({ hookCount, hookErrors, failedHookErrorIndexes, hookLabel }: Fields): HookRun[] {
  // A labelled summary is of another event's hooks, which have rows of their own.
  if (hookLabel) return [];
  const errors = itemsOf(hookErrors).length;
  // Older versions do not tell a hook that blocked from one that broke.
  const failures = itemsOf(failedHookErrorIndexes ?? hookErrors).length;
  const length = Math.min(Math.max(allow.count(hookCount) ?? 1, errors), MAX_STOP_HOOKS);
  return Array.from({ length }, (_, index) => ({
    event: 'Stop',
    outcome: index < failures ? 'failed' : index < errors ? 'denied' : 'ok',
  }));
}
