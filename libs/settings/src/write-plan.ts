/** Turns edits into the smallest writes that the host can store. */
import type { SettingsPathOp } from '@deepseek-ai/dsh-settings';
import { isList, parentsOf, valueAt, withValueAt, type Edit, type Path } from './edits.ts';

export interface WritePlan {
  /** The stored values as they will be. */
  readonly values: unknown;
  readonly changes: readonly SettingsPathOp[];
}

/** `stored` is what the user wrote, and `resolved` the same with defaults, which are never written. */
export function planWrite(stored: unknown, resolved: unknown, edits: readonly Edit[]): WritePlan {
  let values = stored;
  const changes = edits.map(({ path, to }): SettingsPathOp => {
    // The host can only replace a list whole.
    const list = enclosingList(resolved, path);
    if (list !== undefined && !isList(valueAt(values, list))) {
      values = withValueAt(values, list, valueAt(resolved, list));
    }
    values = withValueAt(values, path, to);

    const target = list ?? path;
    const value = valueAt(values, target);
    return value === undefined ? { op: 'unset', path: target } : { op: 'set', path: target, value };
  });
  return { values, changes };
}

function enclosingList(root: unknown, path: Path): Path | undefined {
  return parentsOf(path).find((parent) => isList(valueAt(root, parent)));
}
