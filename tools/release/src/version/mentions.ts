/** Moves a version everywhere that Nx does not: other hosts' manifests, and install lines in skills and docs. */
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { nativeManifestsOf, tarballName } from '@dsh-tack/build';
import { gitLines } from '../workspace/git.ts';
import type { Package } from '../workspace/packages.ts';

export async function moveMentions(pkg: Package, next: string): Promise<void> {
  const { root, folder, name, version } = pkg;
  for (const file of nativeManifestsOf(join(root, folder))) {
    await rewrite(file, (text) => text.replaceAll(`"version": "${version}"`, `"version": "${next}"`));
  }
  const spec = new RegExp(`${name}@${version.replaceAll('.', '\\.')}(?![\\w-])`, 'g');
  for (const page of await gitLines(root, 'ls-files', '*.md', ':!*CHANGELOG.md', ':!*/test/*')) {
    await rewrite(join(root, page), (text) =>
      text
        .replace(spec, `${name}@${next}`)
        .replaceAll(tarballName(pkg), tarballName({ name, version: next })),
    );
  }
}

async function rewrite(file: string, change: (text: string) => string): Promise<void> {
  const text = await readFile(file, 'utf8');
  if (change(text) !== text) await writeFile(file, change(text));
}
