/** Builds one app into its `lib/` folder. */
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundleClient } from './client-bundle.ts';
import { bundleHost } from './host-bundle.ts';
import { CLIENT_BUNDLE, readManifest } from './manifest.ts';
import { thirdPartyNotices } from './third-party-notices.ts';

export async function buildApp(appDir: string): Promise<void> {
  const manifest = await readManifest(appDir);
  await rm(join(appDir, 'lib'), { recursive: true, force: true });

  const hasClient = manifest.exports?.['./client'] === CLIENT_BUNDLE;
  const bundles = await Promise.all([
    bundleHost(appDir, manifest),
    ...(hasClient ? [bundleClient(appDir, manifest)] : []),
  ]);
  await writeFile(
    join(appDir, 'lib/THIRD_PARTY_NOTICES.txt'),
    await thirdPartyNotices(appDir, bundles.flat()),
  );
}
