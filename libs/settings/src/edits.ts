/** Edits to plain data, shared by the host and the page. */
import { dequal } from 'dequal';

/**
 * Each step is a key. Inside a list, it is an item's `id`, or the item itself in a list of strings.
 * Positions are never used, so two people can add to one list at once.
 */
export type Path = readonly string[];

export interface Edit {
  readonly path: Path;
  /** What the editor saw there. */
  readonly from?: unknown;
  /** Leaving it out removes the item, or returns the field to its default. */
  readonly to?: unknown;
}

export interface Conflict {
  readonly path: Path;
  readonly mine?: unknown;
  readonly theirs?: unknown;
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce(childOf, root);
}

/** A copy of `root` with one place changed. */
export function withValueAt(root: unknown, path: Path, value: unknown): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return value;
  const current = childOf(root, key);
  if (current === undefined && value === undefined) return root;
  const child = withValueAt(current, rest, value);

  if (isList(root)) {
    if (current === undefined) return [...root, child];
    return root.flatMap((item) => (keyOf(item) !== key ? [item] : child === undefined ? [] : [child]));
  }
  const entries = Object.entries({ ...(isRecord(root) ? root : {}), [key]: child });
  return Object.fromEntries(entries.filter(([, member]) => member !== undefined));
}

/** The edits whose place someone else has changed since, to something other than what the edit wants. */
export function conflictsOf(current: unknown, edits: readonly Edit[]): Conflict[] {
  return edits
    .map(({ path, from, to }) => ({ path, from, mine: to, theirs: valueAt(current, path) }))
    .filter(({ path, from, theirs }) => !dequal(theirs, from) || missingItemOf(current, path) !== undefined)
    .filter(({ mine, theirs }) => !dequal(theirs, mine))
    .map(({ from, ...conflict }) => conflict);
}

/** The list item that `path` leads through, if its list does not hold it. */
export function missingItemOf(root: unknown, path: Path): Path | undefined {
  return parentsOf(path).find(
    (parent) => isList(valueAt(root, parent.slice(0, -1))) && valueAt(root, parent) === undefined,
  );
}

/** Outermost first. */
export function parentsOf(path: Path): Path[] {
  return path.map((_, length) => path.slice(0, length));
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => path[index] === step);
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

function childOf(parent: unknown, key: string): unknown {
  if (isList(parent)) return parent.find((item) => keyOf(item) === key);
  return isRecord(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
}

function keyOf(item: unknown): string {
  return String(isRecord(item) ? item.id : item);
}

function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}
