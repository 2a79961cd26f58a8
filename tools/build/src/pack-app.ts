/** Packs one built app, replacing its earlier tarball. The same files give the same bytes, whenever and wherever. */
import { glob, mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { create, WriteEntry } from 'tar';
import { readManifest, type Manifest } from './manifest.ts';
import { checkNativeManifests } from './native-manifests.ts';

/** The time that npm gives every packed file. */
const FILE_TIME = new Date('1985-10-26T08:15:00Z');

export function tarballName({ name, version }: Pick<Manifest, 'name' | 'version'>): string {
  return `${name.replace('@', '').replace('/', '-')}-${version}.tgz`;
}

export async function packApp(appDir: string, destination: string): Promise<void> {
  await checkNativeManifests(appDir);
  const manifest = await readManifest(appDir);
  const programs = Object.values(manifest.bin ?? {});
  const entries = [...(await contentsOf(appDir, manifest))]
    .sort(([left], [right]) => (left < right ? -1 : 1))
    .map(([path, body]) => {
      const mode = programs.includes(`./${path}`) ? 0o755 : 0o644;
      return new WriteEntry({ path: `package/${path}`, mode, mtime: FILE_TIME }, body);
    });

  await mkdir(destination, { recursive: true });
  for await (const earlier of glob(tarballName({ ...manifest, version: '*' }), { cwd: destination })) {
    await rm(join(destination, earlier));
  }
  await create({ file: join(destination, tarballName(manifest)), portable: true, gzip: true }, entries);
}

async function contentsOf(appDir: string, manifest: Manifest): Promise<Map<string, Buffer | string>> {
  // These serve only the build, and name what exists only in this workspace.
  const published = { ...manifest, scripts: undefined, alias: undefined, devDependencies: undefined };
  const contents = new Map<string, Buffer | string>([
    ['package.json', `${JSON.stringify(published, null, 2)}\n`],
    ['LICENSE', await readFile(join(appDir, '../../LICENSE'))],
  ]);
  const manuals = await Array.fromAsync(glob('README*.md', { cwd: appDir }));
  for (const listed of [...(manifest.files ?? []), ...manuals]) {
    for (const file of await filesAt(join(appDir, listed))) {
      contents.set(relative(appDir, file).replaceAll('\\', '/'), await readFile(file));
    }
  }
  return contents;
}

async function filesAt(path: string): Promise<string[]> {
  if ((await stat(path)).isFile()) return [path];
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
}
