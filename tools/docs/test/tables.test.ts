import { expect, test } from '@jest/globals';
import * as z from 'zod';
import { fieldsTable } from '../src/tables/fields.ts';
import { table, withTables } from '../src/tables/markdown.ts';
import { stalePages } from '../src/tables/pages.ts';

const rowsOf = (shape) => fieldsTable('Key', z.object(shape)).split('\n').slice(2);

test('the generated tables are current; if not, run `npm run docs`', async () => {
  expect((await stalePages()).map(({ path }) => path)).toEqual([]);
});

test.each([
  [z.enum(['on', 'off']).default('on'), '`on`, `off` | `on`'],
  [z.int().min(1).max(5000).default(3), 'integer, 1 to 5,000 | `3`'],
  [z.int().min(1), 'integer, at least 1 | required'],
  [z.number().nullish(), 'number or `null` | '],
  [z.array(z.string()).max(9).default([]), 'list, at most 9 | `[]`'],
  [z.string().transform(Number).default(7), 'text | `7`'],
  [z.union([z.object({}), z.string().transform(Number)]), 'map or text | required'],
  [z.string().default(''), 'text | `""`'],
])('a field’s row says what it takes, and its default (%#)', (field, cells) => {
  expect(rowsOf({ key: field.describe('Does this.') })).toEqual([`| \`key\` | ${cells} | Does this |`]);
});

test('the described fields of a map and of a list’s items have rows', () => {
  const item = z.object({ id: z.string().describe('A name'), inner: z.string() });
  const rows = rowsOf({ one: item.describe('One'), many: z.array(item).describe('Many') });
  expect(rows.map((row) => row.split('`')[1])).toEqual(['one', 'one.id', 'many', 'many[].id']);
});

test('a setting with no description is refused', () => {
  expect(() => rowsOf({ key: z.string() })).toThrow('key has no description');
});

test('a cell shows its text as written', () => {
  expect(table(['A'], [['a|b <c> d/* `e|<f>*`\ng']]).split('\n')[2]).toBe(
    '| a\\|b \\<c> d/\\* `e\\|<f>*` g |',
  );
});

test('only what is between the markers is replaced', () => {
  const page = withTables('Before\n<!-- generated: a -->\nstale\n<!-- end: a -->\nAfter', { a: '$& fresh' });
  expect(page).toMatch(/^Before\n.*\$& fresh.*\nAfter$/s);
  expect(page).not.toContain('stale');
  expect(() => withTables('Prose', { a: '' })).toThrow('A marker is missing');
});
