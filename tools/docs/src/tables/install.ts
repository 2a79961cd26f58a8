/** The install lines, from `release-config.json` and each package's version. */
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { readManifest } from '@dsh-tack/build';
import { REPOSITORY } from '@dsh-tack/testkit';
import { code, table } from './markdown.ts';

interface ReleaseConfig {
  readonly packages: readonly { readonly name: string; readonly folder: string }[];
}

export async function installTable(): Promise<string> {
  const config = await readFile(join(REPOSITORY, 'release-config.json'), 'utf8');
  const rows = (JSON.parse(config) as ReleaseConfig).packages.map(async ({ name, folder }) => {
    const { version } = await readManifest(join(REPOSITORY, folder));
    const spec = `${name}@${version}`;
    return [basename(folder), code(`dsh plugin --profile web add ${spec}`), code(spec)];
  });
  return table(['Plugin', 'With the CLI', "In Desktop's plugin manager"], await Promise.all(rows));
}
