/** An app with a skill of its own name also ships to other hosts. Its manifests there must agree with its package. */
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join, relative, resolve } from 'node:path';
import { readManifest } from './manifest.ts';

const CATALOGUES = ['.github/plugin/marketplace.json', '.claude-plugin/marketplace.json'];
const COPILOT = '.github/plugin/plugin.json';
const IN_PACKAGE = [
  ...CATALOGUES,
  COPILOT,
  ...['claude', 'codex', 'cursor', 'qoder'].map((host) => `.${host}-plugin/plugin.json`),
  'qwen-extension.json',
];
/** What a host reads when it is given the whole repository. */
const AT_ROOT = [...CATALOGUES, COPILOT];

interface NativeManifest {
  readonly name?: string;
  readonly version?: string;
  readonly skills?: string;
  readonly source?: string;
  readonly metadata?: { readonly version?: string };
  readonly plugins?: readonly NativeManifest[];
}

/** Every file in which another host reads the app's version. */
export function nativeManifestsOf(appDir: string): string[] {
  if (!existsSync(join(appDir, skillOf(appDir)))) return [];
  return [
    ...IN_PACKAGE.map((path) => join(appDir, path)),
    ...AT_ROOT.map((path) => join(appDir, '../..', path)),
  ];
}

export async function checkNativeManifests(appDir: string): Promise<void> {
  const app = basename(appDir);
  const skill = skillOf(appDir);
  if (!existsSync(join(appDir, skill))) return;
  const { name, version, files = [] } = await readManifest(appDir);
  const repository = resolve(appDir, '../..');
  const faults: string[] = [];
  const expectThat = (holds: boolean, file: string, need: string): void => {
    if (!holds) faults.push(`${relative(repository, file)} must ${need}`);
  };

  for (const [folder, paths] of [
    [appDir, IN_PACKAGE],
    [repository, AT_ROOT],
  ] as const) {
    for (const path of paths) {
      const file = join(folder, path);
      const native = await readNative(file);
      expectThat(native !== undefined, file, 'exist and be JSON');
      if (native === undefined) continue;
      const isCatalogue = CATALOGUES.includes(path);
      const plugin = (isCatalogue ? native.plugins?.[0] : native) ?? {};
      const versions = isCatalogue ? [plugin.version, native.metadata?.version] : [plugin.version];
      expectThat(native.name === app && plugin.name === app, file, `have the name ${app}`);
      expectThat(
        versions.every((each) => each === version),
        file,
        `have the version ${version}`,
      );
      const [key, target] = isCatalogue
        ? (['source', appDir] as const)
        : (['skills', join(appDir, 'skills')] as const);
      const given = plugin[key];
      expectThat(
        given !== undefined && resolve(folder, given) === target,
        file,
        `set "${key}" to ./${relative(folder, target)}`,
      );
    }
  }

  for (const path of [...IN_PACKAGE, skill]) {
    const isShipped = files.some((entry) => `${path}/`.startsWith(`${entry}/`));
    expectThat(isShipped, join(appDir, path), 'be among the "files" of package.json');
  }
  const runs = [...(await readFile(join(appDir, skill), 'utf8')).matchAll(/\bnpx (?:-\S+ )*([^\s`]+)/g)];
  const isPinned = runs.length > 0 && runs.every(([, spec]) => spec === `${name}@${version}`);
  expectThat(isPinned, join(appDir, skill), `run only ${name}@${version}`);

  if (faults.length > 0) throw new Error(`${name} cannot be packed:\n${faults.join('\n')}`);
}

function skillOf(appDir: string): string {
  return `skills/${basename(appDir)}/SKILL.md`;
}

async function readNative(file: string): Promise<NativeManifest | undefined> {
  try {
    return JSON.parse(await readFile(file, 'utf8')) as NativeManifest;
  } catch {
    return undefined;
  }
}
