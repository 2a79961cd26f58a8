/** What every route must end in: the five packages and no other, built as in the tarballs, doing their jobs. */
import { hash } from 'node:crypto';
import { glob, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { APPS, unpack } from '@dsh-tack/testkit';
import { startAllFive } from '../all-five.ts';
import { doMainJobs, script } from './main-jobs.ts';
import { modulesOf, nameOf, packagesIn } from './profile.ts';

export async function expectWorkingInstall(install) {
  const scene = await startAllFive({ script, plugins: [], install });
  const { host } = scene;
  expect(await packagesIn(host.home)).toEqual(APPS.map(nameOf));
  for (const app of APPS) {
    const built = await hashesIn(await unpack(app));
    expect(await hashesIn(join(modulesOf(host.home), nameOf(app)))).toEqual(built);
    const page = await fetch(`${host.url}/plugins/${nameOf(app)}/client.js`);
    expect(hash('sha256', await page.text())).toBe(built[join('lib', 'client.js')]);
  }
  await doMainJobs(scene);
}

async function hashesIn(cwd) {
  const paths = await Array.fromAsync(glob('{lib,skills}/**/*.*', { cwd }));
  const hashes = paths.map(async (path) => [path, hash('sha256', await readFile(join(cwd, path)))]);
  return Object.fromEntries(await Promise.all(hashes));
}
