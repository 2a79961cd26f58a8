/** What the host's own installer put on disk for the plugin, with any dependencies. */
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { TestHost } from '@dsh-tack/testkit';
import type { Measurement } from '../../measurement.ts';

const LIMIT_MB = 15;

export async function installedSize({ home }: TestHost): Promise<Measurement> {
  const entries = await readdir(join(home, 'profiles/web/node_modules'), {
    recursive: true,
    withFileTypes: true,
  });
  let bytes = 0;
  for (const entry of entries) {
    if (entry.isFile()) bytes += (await stat(join(entry.parentPath, entry.name))).size;
  }
  return {
    name: 'installed package (vs the limit)',
    ours: bytes / 1e6,
    baseline: LIMIT_MB,
    unit: 'MB',
    target: 1,
  };
}
