/** Sorts the ways a turn can end by what the user should do next. */
import type { TurnEndReason } from '@deepseek-ai/dsh-session';
import { clipped } from '@dsh-tack/text';
import type { Setback, SetbackRow } from './view.ts';

const MAX_DETAIL_LENGTH = 600;

const BY_ERROR_CODE = new Map<string, Setback>([
  ['AUTH', 'credential'],
  ['INVALID_CREDENTIAL', 'credential'],
  ['MISSING_CREDENTIAL', 'credential'],
  ['QUOTA', 'quota'],
  ['RATE_LIMIT', 'quota'],
  ['CONTEXT_WINDOW_EXCEEDED', 'too-long'],
  ['NO_ADAPTER', 'no-model'],
  ['UNKNOWN_MODEL', 'no-model'],
]);

export function setbackRow(setback: Setback, detail = ''): SetbackRow {
  return { kind: 'setback', setback, detail: clipped(detail, MAX_DETAIL_LENGTH) };
}

export function setbackOf(reason: TurnEndReason): SetbackRow | undefined {
  switch (reason.kind) {
    case 'completed':
      return undefined;
    case 'aborted':
      return setbackRow(reason.reason.kind === 'user' ? 'stopped' : 'interrupted');
    case 'max-tokens':
      return setbackRow('cut-short');
    case 'blocked':
      return setbackRow('blocked');
    case 'error': {
      const { code, message } = reason.error;
      // A provider that rejects a key may quote it.
      return setbackRow(BY_ERROR_CODE.get(code) ?? 'failed', code === 'AUTH' ? '' : message);
    }
    default:
      return setbackRow('interrupted');
  }
}
