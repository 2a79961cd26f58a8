/** How long a value is as indented JSON, without writing it. */

/** Deeper than this, measuring or writing a value could exhaust the stack. */
const MAX_DEPTH = 1000;

/** A text counts each time that it is used, and before it is escaped. */
export function writtenLength(value: unknown, depth = 0): number {
  if (depth > MAX_DEPTH) return Infinity;
  const indent = 2 * depth;
  if (typeof value !== 'object' || value === null) return indent + String(value).length;
  const members: unknown[] = Object.values(value);
  const names = Array.isArray(value) ? '' : Object.keys(value).join('');
  return members.reduce<number>(
    (sum, member) => sum + writtenLength(member, depth + 1),
    indent + names.length,
  );
}
