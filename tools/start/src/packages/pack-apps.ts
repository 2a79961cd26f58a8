/** Builds and packs apps through Nx, which skips those that have not changed. */
import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { APPS, REPOSITORY, tarballOf, type AppName } from '@dsh-tack/testkit';

export interface Tarball {
  readonly path: string;
  readonly sha256: string;
}

/** The tarballs as they are now. */
export function packedApps(apps: readonly AppName[]): Promise<Tarball[]> {
  return Promise.all(
    apps.map(tarballOf).map(async (path) => ({
      path,
      sha256: createHash('sha256')
        .update(await readFile(path))
        .digest('hex'),
    })),
  );
}

export async function packApps(apps: readonly AppName[] = APPS): Promise<Tarball[]> {
  const { failed, all } = await execa('nx', ['run-many', '--targets=pack', `--projects=${apps.join(',')}`], {
    cwd: REPOSITORY,
    preferLocal: true,
    all: true,
    reject: false,
  });
  if (failed) throw new Error(`The plugins could not be built.\n${all}`);

  const tarballs = await packedApps(apps);
  if (apps.length === APPS.length) {
    const lines = tarballs.map(({ path, sha256 }) => `${sha256}  ${basename(path)}\n`);
    await writeFile(join(REPOSITORY, 'dist/packages/SHA256SUMS'), lines.join(''));
  }
  return tarballs;
}
