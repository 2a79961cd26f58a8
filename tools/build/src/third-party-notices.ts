/** The licences of the packages whose code ends up in an app's bundles. */
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Metafile } from 'esbuild';
import { readManifest } from './manifest.ts';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|notice)(?!.*\.[cm]?[jt]s$)/i;

export async function thirdPartyNotices(appDir: string, bundles: readonly Metafile[]): Promise<string> {
  const inputs = bundles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.keys(inputs))
    .filter((file) => PACKAGE_FOLDER.test(file))
    .map((file) => resolve(appDir, file));
  const packages = Map.groupBy(inputs, (file) => PACKAGE_FOLDER.exec(file.replaceAll('\\', '/'))?.[0] ?? '');
  const notices = await Promise.all([...packages].map(([folder, files]) => noticeOf(folder, files)));
  return notices.sort().join(`\n\n${'-'.repeat(80)}\n\n`);
}

/** A package that carries another project's code keeps that project's licence beside it. */
async function noticeOf(packageDir: string, inlined: readonly string[]): Promise<string> {
  const { name, version, license } = await readManifest(packageDir);
  const folders = new Set([resolve(packageDir), ...inlined.map((file) => dirname(file)).sort()]);
  const texts = await Promise.all([...folders].map(licencesIn));
  return [`${name} ${version} (${license ?? 'see below'})`, ...texts.flat()].join('\n\n');
}

async function licencesIn(folder: string): Promise<string[]> {
  const files = (await readdir(folder)).filter((file) => LICENCE_FILE.test(file)).sort();
  return Promise.all(files.map(async (file) => (await readFile(join(folder, file), 'utf8')).trim()));
}
