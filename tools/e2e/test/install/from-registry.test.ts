import { readFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import {
  APPS,
  CopilotTranscript,
  findNode20,
  REPOSITORY,
  scratchFolder,
  startRegistry,
  tarballOf,
} from '@dsh-tack/testkit';
import { dshPlugin, nameOf, packagesIn } from './profile.ts';
import { expectWorkingInstall } from './working-install.ts';

let env;

async function exactSpecOf(app) {
  const { version } = JSON.parse(await readFile(join(REPOSITORY, 'apps', app, 'package.json'), 'utf8'));
  return `${nameOf(app)}@${version}`;
}

// The registry holds these five alone and the store is empty, so no other package can be had.
beforeAll(async () => {
  const registry = await startRegistry();
  await Promise.all(APPS.map((app) => registry.publish(tarballOf(app))));
  const scratch = await scratchFolder();
  env = {
    ...registry.env,
    npm_config_store_dir: join(scratch, 'store'),
    npm_config_cache_dir: join(scratch, 'cache'),
  };
});

test('an exact npm spec brings that plugin alone, and needs no script or flag', () =>
  expectWorkingInstall(async (home) => {
    for (const [earlier, app] of APPS.entries()) {
      await dshPlugin(home, ['add', await exactSpecOf(app)], { ...env, npm_config_ignore_scripts: 'true' });
      expect(await packagesIn(home)).toEqual(APPS.slice(0, earlier + 1).map(nameOf));
    }
  }));

for (const [label, node] of [
  ['this Node', process.execPath],
  ['Node 20', findNode20()],
]) {
  (node ? test : test.skip)(`npx reviews a project with no host, on ${label}`, async () => {
    const [project, home] = [await scratchFolder(), await scratchFolder()];
    await new CopilotTranscript(project)
      .prompt('hello')
      .respond({ inputTokens: 1234, outputTokens: 56 })
      .saveIn(join(home, '.copilot'));
    const { npm_config_registry, npm_config_userconfig, npm_config_globalconfig } = env;
    await execa('npx', ['--yes', await exactSpecOf('better-harness'), '--out', 'review.html'], {
      cwd: project,
      extendEnv: false,
      env: {
        PATH: dirname(node) + delimiter + process.env.PATH,
        HOME: home,
        USERPROFILE: home,
        npm_config_registry,
        npm_config_userconfig,
        npm_config_globalconfig,
      },
    });
    expect(await readFile(join(project, 'review.html'), 'utf8')).toContain('1,234');
  });
}
