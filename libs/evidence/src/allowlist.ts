/**
 * Records that are kept or exported are built from a list of fields, each with a narrow shape.
 * There is no rule for free text, so prompts, commands, output and paths have no way in.
 */

/** Gives the value if it may be kept, and otherwise `null`. */
export type FieldRule<Value> = (input: unknown) => Value | null;

type Rules = Readonly<Record<string, FieldRule<unknown>>>;

export type Allowed<Fields extends Rules> = { [Name in keyof Fields]: ReturnType<Fields[Name]> };

/** One word such as `gpt-5.4`, `mcp__docs__search` or `openai/gpt-oss:20b`. At most one slash, so no path. */
const NAME = /^(?:[\p{L}\p{N}_@][\p{L}\p{N}_.-]{0,99}\/)?[\p{L}\p{N}_@][\p{L}\p{N}_.:@-]{0,99}$/u;

export const allow = {
  count: (input: unknown): number | null =>
    typeof input === 'number' && Number.isSafeInteger(input) && input >= 0 ? input : null,

  flag: (input: unknown): boolean | null => (typeof input === 'boolean' ? input : null),

  /** The name or id of a model, tool, skill or session. Use it only on a field that holds such a name. */
  name: (input: unknown): string | null => (typeof input === 'string' && NAME.test(input) ? input : null),

  /** An ISO 8601 date or epoch milliseconds, kept as ISO 8601 in UTC. */
  time: (input: unknown): string | null => {
    // `Date` would find a date in almost any text that holds a number.
    if (typeof input !== 'number' && !(typeof input === 'string' && /^\d{4}-\d\d-\d\d/.test(input)))
      return null;
    const date = new Date(input);
    return Number.isNaN(date.getTime()) ? null : date.toISOString();
  },

  oneOf:
    <const Word extends string>(...words: readonly Word[]): FieldRule<Word> =>
    (input) =>
      words.find((word) => word === input) ?? null,
} as const;

/** Makes a function that copies the listed fields of any input and nothing else. It nests as a rule. */
export function allowlist<Fields extends Rules>(fields: Fields): (input: unknown) => Allowed<Fields> {
  const rules = Object.entries(fields);
  return (input) => {
    const source = Object(input) as Record<string, unknown>;
    return Object.fromEntries(rules.map(([name, rule]) => [name, rule(source[name])])) as Allowed<Fields>;
  };
}
