/** The licences of the packages whose code ends up in an app's bundles. */
import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Metafile } from 'esbuild';
import { readManifest } from './manifest.ts';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

export async function thirdPartyNotices(appDir: string, bundles: readonly Metafile[]): Promise<string> {
  const folders = bundles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []);
  const notices = await Promise.all([...new Set(folders)].map((folder) => noticeOf(resolve(appDir, folder))));
  return notices.sort().join(`\n\n${'-'.repeat(80)}\n\n`);
}

async function noticeOf(packageDir: string): Promise<string> {
  const { name, version, license } = await readManifest(packageDir);
  const files = (await readdir(packageDir)).filter((file) => /^(licen[cs]e|notice)/i.test(file)).sort();
  const texts = await Promise.all(files.map((file) => readFile(join(packageDir, file), 'utf8')));
  return [`${name} ${version} (${license ?? 'see below'})`, ...texts.map((text) => text.trim())].join('\n\n');
}
