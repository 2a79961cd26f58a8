import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { scratchFolder } from '@dsh-tack/testkit';

const BUNDLE = `
  import { build } from 'esbuild';
  import { precomputed } from './precomputed.ts';
  await build({ entryPoints: [process.argv[1]], bundle: true, format: 'esm', plugins: [precomputed] });`;

/** In a process of its own, since the module is run by Node itself. */
async function bundle(source) {
  const file = join(await scratchFolder(), 'table.precomputed.ts');
  await writeFile(file, source);
  const cwd = new URL('../src', import.meta.url);
  return (await execa(process.execPath, ['--input-type=module', '-e', BUNDLE, file], { cwd })).stdout;
}

test('the bundle holds the values, and not the code that made them', async () => {
  const code = await bundle(`export const NAMES: string[] = ['a"', '数'].map((name) => name.toUpperCase());`);
  expect(code).not.toContain('toUpperCase');
  expect(new Function(code.replace(/^export \{[^]*/m, 'return NAMES'))()).toEqual(['A"', '数']);
});

test.each(['() => 1', '[{ limit: undefined }]', 'new Map([[1, 2]])'])('%s fails the build', async (value) => {
  await expect(bundle(`export const TABLE = ${value};`)).rejects.toThrow('TABLE is not plain JSON');
});
