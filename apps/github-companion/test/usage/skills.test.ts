import { readdir, readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { startHost } from '@dsh-tack/testkit';
import { CATALOG } from '../../src/tools/catalog.ts';
import { usageGuide } from '../../src/usage/guide.ts';
import { RECIPES } from '../../src/usage/recipes.ts';
import { calling } from '../companion.ts';

const FOLDER = new URL('../../skills/dsh-github-companion/', import.meta.url);
const read = (path) => readFile(new URL(path, FOLDER), 'utf8');
const references = (await readdir(new URL('references', FOLDER))).map((name) => `references/${name}`);

test('every tool that a skill names exists', async () => {
  const files = await Promise.all(['SKILL.md', ...references].map(read));
  const named = new Set(
    [...files, ...RECIPES, usageGuide(CATALOG, CATALOG)].join().match(/\bgithub_[a-z_]+/g),
  );
  expect(named.size).toBeGreaterThan(20);
  expect([...named].filter((name) => !CATALOG.some((tool) => tool.name === name))).toEqual([]);
});

test('the usage skill teaches what is on, names the switch of what is off, and repeats no description', () => {
  const everything = usageGuide(CATALOG, CATALOG);
  expect(everything).toContain('Issue to merged pull request');
  expect(everything).not.toContain('Switched off');
  expect(CATALOG.filter(({ description }) => everything.includes(description))).toEqual([]);

  const [taught, off] = usageGuide(
    CATALOG,
    CATALOG.filter((tool) => !tool.switch),
  ).split('## Switched off');
  expect(taught).not.toContain('Issue to merged pull request');
  expect(off).toMatch(/enableGitDataTools.*github_push_files/);
});

test('the agent loads the discipline skill, and reads its references from the installed package', async () => {
  const host = await startHost({
    plugins: ['github-companion'],
    script: calling('skill', { name: 'dsh-github-companion' }),
  });
  const session = await host.newSession();
  const { text } = await session.ask('Load');
  const { resourceBase, description } = await host.evaluate(async (ctx) =>
    (await ctx.skills.list()).find(({ name }) => name === 'dsh-github-companion'),
  );
  expect(await read('SKILL.md')).toContain(`description: ${description}\n`);
  expect(text).toContain(resourceBase.path);
  expect(references).toHaveLength(4);
  for (const path of references) {
    expect(text).toContain(path);
    host.model.script = calling('read', { file_path: `${resourceBase.path}/${path}` });
    expect((await session.ask('Read')).text).toContain((await read(path)).split('\n')[0]);
  }
});
