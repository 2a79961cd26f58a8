/** Keeps a home's web profile on the latest build. */
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { installPlugins } from '@dsh-tack/testkit';
import type { Tarball } from './pack-apps.ts';

export async function installIfChanged(home: string, tarballs: readonly Tarball[]): Promise<void> {
  // A rebuilt tarball keeps its name and version, so it gets a new folder for pnpm to see that it differs.
  const builds = join(home, 'tarballs');
  const build = createHash('sha256')
    .update(tarballs.map(({ sha256 }) => sha256).join())
    .digest('hex')
    .slice(0, 12);
  const done = join(builds, build, 'installed');
  if (existsSync(done)) return;

  await mkdir(join(builds, build), { recursive: true });
  const copyOf = ({ path }: Tarball): string => join(builds, build, basename(path));
  await Promise.all(tarballs.map((tarball) => copyFile(tarball.path, copyOf(tarball))));
  await installPlugins(home, 'web', tarballs.map(copyOf));

  const earlier = (await readdir(builds)).filter((name) => name !== build);
  await Promise.all(earlier.map((name) => rm(join(builds, name), { recursive: true })));
  await writeFile(done, '');
}
