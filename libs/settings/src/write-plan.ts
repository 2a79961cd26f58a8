/** Turns edits into the smallest writes that the host can store. */
import type { SettingsPathOp } from '@deepseek-ai/dsh-settings';
import { isList, parentsOf, valueAt, withValueAt, type Edit } from './edits.ts';

export interface WritePlan {
  /** The stored values as they will be. */
  readonly values: unknown;
  readonly changes: readonly SettingsPathOp[];
}

/** `stored` is what the user wrote, and `resolved` the same with defaults, which are never written. */
export function planWrite(stored: unknown, resolved: unknown, edits: readonly Edit[]): WritePlan {
  let values = stored;
  const changes = edits.map(({ path, to }): SettingsPathOp => {
    const lists = parentsOf(path).filter((parent) => isList(valueAt(resolved, parent)));
    for (const list of lists) {
      if (!isList(valueAt(values, list))) values = withValueAt(values, list, valueAt(resolved, list));
    }
    values = withValueAt(values, path, to);

    // The host can only replace a list whole.
    const target = lists[0] ?? path;
    const value = valueAt(values, target);
    return value === undefined ? { op: 'unset', path: target } : { op: 'set', path: target, value };
  });
  return { values, changes };
}
