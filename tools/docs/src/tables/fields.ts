/** The table of an object's fields: a plugin's settings, or a tool's arguments. */
import * as z from 'zod';
import { code, table } from './markdown.ts';

type Json = z.core.JSONSchema.JSONSchema;

/** A schema that tidies its input says what it takes on one side, and its default and bounds on the other. */
interface Sides {
  readonly given: Json;
  readonly parsed: Json;
}

/** The bounds of every whole number and of a timer, which are no news to a reader. */
const IMPLIED_BOUNDS = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, 2 ** 31 - 1];

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  boolean: '`true`, `false`',
  integer: 'integer',
  number: 'number',
  array: 'list',
  object: 'map',
};

export function fieldsTable(head: string, schema: z.core.$ZodType): string {
  const side = (io: 'input' | 'output'): Json => z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  const rows = rowsOf({ given: side('input'), parsed: side('output') }, '');
  return table([head, 'Takes', 'Default', 'Meaning'], rows);
}

function rowsOf({ given, parsed }: Sides, prefix: string): string[][] {
  return Object.keys(given.properties ?? {}).flatMap((key) => {
    const sides = { given: jsonOf(given.properties?.[key]), parsed: jsonOf(parsed.properties?.[key]) };
    const field = { ...sides.given, ...sides.parsed, anyOf: sides.given.anyOf ?? [] };
    // The fields of what only a plugin writes, such as a signed-in account, have no description.
    if (field.description === undefined && prefix !== '') return [];
    if (field.description === undefined) throw new Error(`${key} has no description. Add .describe() to it.`);

    const absent = given.required?.includes(key) ? 'required' : '';
    const byDefault = field.default === undefined ? absent : code(textOf(field.default));
    const items = { given: jsonOf(sides.given.items), parsed: jsonOf(sides.parsed.items) };
    return [
      [code(prefix + key), takenBy(field), byDefault, field.description.replace(/\.$/, '')],
      ...rowsOf(sides, `${prefix}${key}.`),
      ...rowsOf(items, `${prefix}${key}[].`),
    ];
  });
}

function takenBy(field: Json): string {
  if (field.enum) return field.enum.map((value) => code(textOf(value))).join(', ');
  if (field.type === undefined) return [...new Set(field.anyOf?.map(takenBy))].join(' or ');
  const kind = [field.type]
    .flat()
    .map((type) => KINDS[type] ?? code(type))
    .join(' or ');
  const [least, most] = [field.minimum, field.maximum ?? field.maxItems].map((bound) =>
    bound === undefined || IMPLIED_BOUNDS.includes(bound) ? undefined : bound.toLocaleString('en'),
  );
  if (least === undefined) return most === undefined ? kind : `${kind}, at most ${most}`;
  return most === undefined ? `${kind}, at least ${least}` : `${kind}, ${least} to ${most}`;
}

const jsonOf = (part: Json['items']): Json => (typeof part === 'object' && !Array.isArray(part) ? part : {});

const textOf = (value: unknown): string =>
  typeof value === 'string' && value !== '' ? value : JSON.stringify(value);
