/** Bounds a call's arguments as a whole, before any schema walks them. A program can make them of any size. */

const MAX_DEPTH = 32;
const MAX_VALUES = 50_000;
const MAX_CHARACTERS = 32 * 1024 * 1024;

/** The first limit that the arguments are over. */
export function excessOf(args: unknown): string | undefined {
  let [level, values, characters] = [[args], 0, 0];
  for (let depth = 0; level.length > 0; depth += 1) {
    if (depth > MAX_DEPTH) return `${MAX_DEPTH} levels deep`;
    const below: unknown[] = [];
    for (const value of level) {
      if (typeof value === 'string') characters += value.length;
      if (typeof value !== 'object' || value === null) continue;
      const members: unknown[] = Array.isArray(value) ? value : Object.entries(value).flat();
      values += members.length;
      if (values > MAX_VALUES) return `${MAX_VALUES} keys and values`;
      for (const member of members) below.push(member);
    }
    if (characters > MAX_CHARACTERS) return `${MAX_CHARACTERS} characters`;
    level = below;
  }
  return undefined;
}
