/** Packs one built app, replacing its earlier tarball. */
import { glob, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { checkNativeManifests } from './native-manifests.ts';

export async function packApp(appDir: string, destination: string): Promise<void> {
  await checkNativeManifests(appDir);
  for await (const earlier of glob(`dsh-tack-${basename(appDir)}-*.tgz`, { cwd: destination })) {
    await rm(join(destination, earlier));
  }
  // The app's `prepack` is there for an install from git. Here it would build a second time.
  await execa('pnpm', ['pack', '--config.ignore-scripts=true', '--pack-destination', destination], {
    cwd: appDir,
    preferLocal: true,
  });
}
