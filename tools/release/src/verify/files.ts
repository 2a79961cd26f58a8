/** A tarball holds what it must, nothing else, and no more bytes than its budget. */
import { posix } from 'node:path';
import type { Package } from '../workspace/packages.ts';
import { textsOf, type Tarball } from './tarball.ts';

const REQUIRED = ['package.json', 'README.md', 'LICENSE', 'lib/THIRD_PARTY_NOTICES.txt'];

/** What any host reads to find the plugin in it. */
export const NATIVE_MANIFEST =
  /^(?:(?:\.github\/plugin|\.[a-z]+-plugin)\/(?:plugin|marketplace)|qwen-extension)\.json$/;
export const SKILL_PAGE = /^skills\/.+\.md$/;
export const BUNDLE = /^lib\/(?:chunks\/)?[^/]+\.js$/;
/** Not `README.zh.md`, which npm would show in place of `README.md`. */
const TRANSLATED_MANUAL = /^README-[\w-]+\.md$/;

/** A checkout's own path, such as `/src`, can be in any code by chance. With one of these after it, it cannot. */
const WORKSPACE_FOLDERS = ['apps/', 'libs/', 'node_modules/.pnpm/'];

export function fileFaults(tarball: Tarball, { root, maxTarballKiB }: Package): string[] {
  const { files, oddEntries, manifest, bytes } = tarball;
  const named = [manifest.exports, manifest.imports, manifest.bin].flatMap((map) => Object.values(map ?? {}));
  const patch = manifest.dsh?.bundle?.patch ?? 'cordis.patch.yml';
  const required = [...REQUIRED, patch, ...named].map((path) => posix.normalize(path));
  const isIntended = (path: string): boolean =>
    required.includes(path) ||
    [BUNDLE, SKILL_PAGE, NATIVE_MANIFEST, TRANSLATED_MANUAL].some((kind) => kind.test(path));
  const kiB = Math.ceil(bytes.length / 1024);
  return [
    ...required.filter((path) => !files.get(path)?.length).map((path) => `${path} is missing or empty`),
    ...[...files.keys()]
      .filter((path) => !isIntended(path))
      .map((path) => `${path} is not meant to be published`),
    ...oddEntries.map((path) => `${path} is not a plain file of the package`),
    ...textsOf(tarball, BUNDLE)
      .filter(([, text]) => WORKSPACE_FOLDERS.some((folder) => text.includes(posix.join(root, folder))))
      .map(([path]) => `${path} names the folder that it was built in`),
    ...(kiB > maxTarballKiB ? [`it is ${kiB} KiB, over its budget of ${maxTarballKiB} KiB`] : []),
  ];
}
