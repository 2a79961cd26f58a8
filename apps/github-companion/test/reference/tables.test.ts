import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { TABLES, withTables } from '../../src/reference/tables.ts';

test.each(Object.keys(TABLES))(
  '%s is current; if not, run `node apps/github-companion/src/reference/write-docs.ts`',
  async (name) => {
    const page = await readFile(
      new URL(`../../../../docs/github-companion/${name}`, import.meta.url),
      'utf8',
    );
    expect(page).toBe(withTables(page, TABLES[name]));
  },
);

test('only what is between the markers is replaced', () => {
  const page = withTables('Before\n<!-- generated: a -->\nstale\n<!-- end: a -->\nAfter', { a: '$& fresh' });
  expect(page).toMatch(/^Before\n.*\$& fresh.*\nAfter$/s);
  expect(page).not.toContain('stale');
  expect(() => withTables('Prose', { a: '' })).toThrow('A marker is missing');
});
