import { mkdir, realpath, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { scratchFolder } from '@dsh-tack/testkit';
import { bindingFor, fullPathOf } from '../../src/accounts/workspaces.ts';

let root;
beforeAll(async () => {
  root = await realpath(await scratchFolder());
  for (const folder of ['work/app', 'work/..odd', 'work/hobby/game', 'workshop', 'elsewhere']) {
    await mkdir(join(root, folder), { recursive: true });
  }
  await symlink(join(root, 'work/app'), join(root, 'shortcut'));
  await symlink(join(root, 'work'), join(root, 'alias'));
  await symlink(join(root, 'elsewhere'), join(root, 'work/mounted'));
  await symlink(join(root, 'work/app'), join(root, 'work/hobby/borrowed'));
});

test.each([
  ['work', 'work'],
  ['work/app', 'work'],
  ['work/..odd', 'work'],
  ['work/deleted', 'work'],
  ['shortcut', 'work'],
  ['work/mounted', 'work'],
  ['work/hobby/game', 'own'],
  ['work/hobby/borrowed', 'work'],
  ['workshop', undefined],
  ['elsewhere', undefined],
  ['.', undefined],
])('a session in %s uses %s, however the folder was spelt', async (cwd, expected) => {
  for (const work of ['work', 'work/', 'alias', 'workshop/../work']) {
    const bound = { [`${root}/work/hobby`]: 'own', [`${root}/${work}`]: 'work' };
    expect((await bindingFor(join(root, cwd), bound))?.account).toBe(expected);
  }
});

test.each([
  [' "/srv/my work/" ', '/srv/my work'],
  ['~/work', join(homedir(), 'work')],
  ['~other/work', undefined],
  ['work', undefined],
  ['', undefined],
])('the typed folder %j', (typed, expected) => {
  expect(fullPathOf(typed)).toBe(expected);
});
