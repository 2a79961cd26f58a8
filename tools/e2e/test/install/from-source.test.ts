import { cp, mkdir, readFile, symlink } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, jest, test } from '@jest/globals';
import { execa } from 'execa';
import { APPS, REPOSITORY, scratchFolder } from '@dsh-tack/testkit';
import { dshPlugin, nameOf, OFFLINE, packagesIn } from './profile.ts';
import { expectWorkingInstall } from './working-install.ts';

jest.setTimeout(300_000);

let checkout, commit, env;

const folderOf = (app) => join(checkout, 'apps', app);

/** pnpm leaves each clone that it has built in its store. This store has the same packages, and ends with the tests. */
async function withScratchStore() {
  const { stdout: real } = await execa({ cwd: REPOSITORY, preferLocal: true })`pnpm store path`;
  const store = join(await scratchFolder(), basename(real));
  await mkdir(store);
  for (const part of ['files', 'index']) await symlink(join(real, part), join(store, part), 'junction');
  return { ...OFFLINE, npm_config_store_dir: store };
}

// A repository of its own holds the work tree as it is now, whether or not that is committed. Once installed, it has
// its own copies of the host's packages, which is what a linked plugin imports.
beforeAll(async () => {
  checkout = await scratchFolder();
  env = await withScratchStore();
  const run = execa({ cwd: checkout, env, preferLocal: true, localDir: REPOSITORY });
  await run`git init`;
  await run`git --work-tree ${REPOSITORY} add --all`;
  await run`git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit --no-verify -m Sources`;
  commit = (await run`git rev-parse HEAD`).stdout;
  await run`git checkout-index --all`;
  await run`pnpm install --frozen-lockfile --ignore-scripts`;
  // The release rehearsal shows that another checkout builds these same bytes.
  for (const app of APPS)
    await cp(join(REPOSITORY, 'apps', app, 'lib'), join(folderOf(app), 'lib'), { recursive: true });
});

// Each git URL installs the whole workspace, so one plugin comes from git and the next test speaks for the others.
test('a git URL builds itself once that is allowed, and built folders work when copied', () =>
  expectWorkingInstall(async (home) => {
    const [app, ...others] = APPS;
    const url = `git+${pathToFileURL(checkout)}`;
    const [latest, pinned] = [`${url}#path:apps/${app}`, `${url}#${commit}&path:apps/${app}`];
    const key = `${nameOf(app)}@${pinned}`;

    for (const spec of [pinned, latest])
      await expect(dshPlugin(home, ['add', spec], env)).rejects.toThrow(key);
    expect(await packagesIn(home)).toEqual([]);
    const copies = others.map((other) => `file:${folderOf(other)}`);
    await dshPlugin(home, ['add', `--allow-build=${key}`, latest, ...copies], env);
  }));

test('every plugin builds itself from git by the same script', async () => {
  const manifests = await Promise.all(APPS.map((app) => readFile(join(folderOf(app), 'package.json'))));
  const scripts = manifests.map((text) => JSON.parse(text).scripts);
  expect(scripts).toEqual(APPS.map(() => scripts[0]));
});

test('built folders work when linked', () =>
  expectWorkingInstall((home) => dshPlugin(home, ['add', ...APPS.map(folderOf)])));
