import { mkdir, symlink } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { APPS, REPOSITORY, scratchFolder, tarballOf } from '@dsh-tack/testkit';
import { dshPlugin, nameOf, OFFLINE, packagesIn } from './profile.ts';
import { expectWorkingInstall } from './working-install.ts';

const BUILD_TIMEOUT_MS = 240_000;

let origin, commit;

// A repository of its own holds the work tree as it is now, whether or not that is committed.
beforeAll(async () => {
  origin = await scratchFolder();
  const git = execa({ cwd: origin });
  await git`git init`;
  await git`git --work-tree ${REPOSITORY} add --all`;
  await git`git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit --no-verify -m Sources`;
  commit = (await git`git rev-parse HEAD`).stdout;
});

/** pnpm leaves each clone that it has built in its store. This store has the same packages, and ends with the test. */
async function withScratchStore() {
  const { stdout: real } = await execa({ cwd: REPOSITORY, preferLocal: true })`pnpm store path`;
  const store = join(await scratchFolder(), basename(real));
  await mkdir(store);
  for (const part of ['files', 'index']) await symlink(join(real, part), join(store, part), 'junction');
  return { ...OFFLINE, npm_config_store_dir: store };
}

// Each git URL installs the whole workspace, so only two come from git. The checkout below runs the same build for all five.
test(
  'a git URL builds itself once that is allowed, with or without a commit',
  () =>
    expectWorkingInstall(async (home) => {
      const env = await withScratchStore();
      const url = `git+${pathToFileURL(origin)}`;
      const pinned = (app) => `${url}#${commit}&path:apps/${app}`;
      const keyOf = (app) => `${nameOf(app)}@${pinned(app)}`;
      const [first, second, ...others] = APPS;
      const latest = `${url}#path:apps/${first}`;

      await expect(dshPlugin(home, ['add', latest], env)).rejects.toThrow(keyOf(first));
      expect(await packagesIn(home)).toEqual([]);
      const allowances = [first, second].map((app) => `--allow-build=${keyOf(app)}`);
      await dshPlugin(home, ['add', ...allowances, latest, pinned(second), ...others.map(tarballOf)], env);
    }),
  BUILD_TIMEOUT_MS,
);

// This checkout has copies of the host's packages of its own, which is what a linked plugin then imports.
describe('the built folders of a checkout', () => {
  let checkout;

  beforeAll(async () => {
    checkout = await scratchFolder();
    const run = execa({ cwd: checkout, env: OFFLINE, preferLocal: true, localDir: REPOSITORY });
    await run`git clone ${origin} .`;
    await run`pnpm install --frozen-lockfile`;
    await run`pnpm --filter ./apps/* run prepack`;
  }, BUILD_TIMEOUT_MS);

  test.each([
    ['copied', 'file:'],
    ['linked', ''],
  ])('work when %s', (_how, protocol) =>
    expectWorkingInstall((home) =>
      dshPlugin(home, ['add', ...APPS.map((app) => protocol + join(checkout, 'apps', app))]),
    ),
  );
});
