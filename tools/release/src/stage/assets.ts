/** The files of one release, which wait in `dist/release/<plugin>/` between staging and publishing. */
import { hash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { tarballName } from '@dsh-tack/build';
import { Refusal } from '../refusal.ts';
import type { Package } from '../workspace/packages.ts';

export const STAGE = 'dist/release';

/** By file name. */
export type Assets = ReadonlyMap<string, Buffer>;

/** They hold no time and no run's id, so that a second attempt has the same bytes. */
export function assetsOf(pkg: Package, commit: string, tarball: Buffer): Assets {
  const name = tarballName(pkg);
  const sha256 = hash('sha256', tarball);
  const provenance = { name: pkg.name, version: pkg.version, tag: pkg.tag, commit, tarball: name, sha256 };
  return new Map([
    [name, tarball],
    ['SHA256SUMS', Buffer.from(`${sha256}  ${name}\n`)],
    ['provenance.json', Buffer.from(`${JSON.stringify({ format: 1, ...provenance }, null, 2)}\n`)],
  ]);
}

export function stageOf({ root, project }: Package): string {
  return join(root, STAGE, project);
}

export async function writeStaged(pkg: Package, commit: string, tarball: Buffer): Promise<void> {
  await mkdir(stageOf(pkg), { recursive: true });
  for (const [name, bytes] of assetsOf(pkg, commit, tarball))
    await writeFile(join(stageOf(pkg), name), bytes);
}

/** Gives the tarball, if it is still what was staged from this commit. */
export async function readStaged(pkg: Package, commit: string): Promise<Buffer> {
  const read = (name: string): Promise<Buffer> =>
    readFile(join(stageOf(pkg), name)).catch(() => Buffer.alloc(0));
  const tarball = await read(tarballName(pkg));
  for (const [name, bytes] of assetsOf(pkg, commit, tarball)) {
    if (!bytes.equals(await read(name)))
      throw new Refusal('Its staged files were changed, or come from another commit. Stage it again.');
  }
  return tarball;
}
