/** A reply by its schema: with the required fields that a route left out, or without all that may be missing. */
import { timestamp } from './shapes.ts';
import { LONG_AGO } from './world.ts';

export interface Schema {
  readonly type?: string;
  readonly format?: string;
  readonly enum?: readonly unknown[];
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly items?: Schema;
  readonly allOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly anyOf?: readonly Schema[];
}

type Accepts = (schema: Schema, value: unknown) => boolean;

const PLAIN_VALUES: Readonly<Record<string, unknown>> = {
  string: '',
  integer: 0,
  number: 0,
  boolean: false,
  null: null,
  array: [],
};

export function filled(schema: Schema, value: unknown, accepts: Accepts): unknown {
  const choices = schema.oneOf ?? schema.anyOf;
  if (choices && !schema.properties) {
    const fillings = choices
      .toSorted((left, right) => Number(isAlien(left, value)) - Number(isAlien(right, value)))
      .values()
      .map((choice) => [choice, filled(choice, value, accepts)] as const);
    return (fillings.find(([choice, filling]) => accepts(choice, filling)) ?? [schema, value])[1];
  }
  if (schema.allOf) return schema.allOf.reduce((whole, part) => filled(part, whole, accepts), value);
  if (value === undefined && schema.type !== 'object') return plainValueOf(schema);
  if (Array.isArray(value)) return value.map((item) => filled(schema.items ?? {}, item, accepts));
  if (typeof (value ?? {}) !== 'object' || value === null) return value;

  const given = (value ?? {}) as Record<string, unknown>;
  const names = [
    ...new Set([
      ...Object.keys(given).filter((name) => given[name] !== undefined),
      ...(schema.required ?? []),
    ]),
  ];
  return Object.fromEntries(
    names.map((name) => [name, filled(schema.properties?.[name] ?? {}, given[name], accepts)]),
  );
}

export function thinned(schema: Schema, value: unknown, accepts: Accepts): unknown {
  if (accepts(schema, null) && schema.anyOf) return null;
  const choice = (schema.oneOf ?? schema.anyOf)?.find((candidate) => accepts(candidate, value));
  if (choice && !schema.properties) return thinned(choice, value, accepts);
  if (Array.isArray(value)) return value.map((item) => thinned(schema.items ?? {}, item, accepts));

  const parts = schema.allOf ?? [schema];
  const properties = Object.assign({}, ...parts.map((part) => part.properties)) as Record<string, Schema>;
  if (typeof value !== 'object' || value === null || Object.keys(properties).length === 0) return value;
  const required = Object.entries(value).filter(([name]) =>
    parts.some((part) => part.required?.includes(name)),
  );
  return Object.fromEntries(
    required.map(([name, member]) => [name, thinned(properties[name] ?? {}, member, accepts)]),
  );
}

/** Filling can make any object pass, so a choice that knows none of its fields is tried last. */
function isAlien({ items, properties }: Schema, value: unknown): boolean {
  if (items && Array.isArray(value)) return isAlien(items, value[0]);
  return properties !== undefined && !Object.keys(value ?? {}).some((name) => name in properties);
}

function plainValueOf({ type = 'null', format, enum: options }: Schema): unknown {
  if (options) return options[0];
  if (format === 'date-time') return timestamp(LONG_AGO);
  return format?.startsWith('uri') ? 'https://unused.example/' : PLAIN_VALUES[type];
}
