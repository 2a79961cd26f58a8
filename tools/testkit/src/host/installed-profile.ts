/** The host's installer takes about as long as a boot, so it runs once for each set of tarballs and is then copied. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { TEST_CACHE } from '../paths.ts';
import { installPlugins, type Profile } from './profile.ts';

export async function copyInstalledProfile(
  home: string,
  profile: Profile,
  tarballs: readonly string[],
): Promise<void> {
  const hash = createHash('sha256');
  for (const tarball of tarballs) hash.update(readFileSync(tarball));
  const template = join(TEST_CACHE, `${profile}-${hash.digest('hex').slice(0, 16)}`);

  if (!existsSync(template)) {
    await mkdir(TEST_CACHE, { recursive: true });
    const draft = await mkdtemp(`${template}-`);
    await installPlugins(draft, profile, tarballs);
    // Another worker may have been quicker.
    await rename(draft, template).catch(() => rm(draft, { recursive: true }));
  }
  await cp(template, home, { recursive: true, verbatimSymlinks: true });
}

/** At each boot DSH makes sure of some hundred links to its own packages. They are the same for every home. */
export async function shareHostLinks(home: string): Promise<void> {
  const links = join(TEST_CACHE, 'host-links');
  for (const folder of [links, join(home, 'profiles')]) await mkdir(folder, { recursive: true });
  await symlink(links, join(home, 'profiles/node_modules'), 'junction');
}
