/** Sets up a DSH profile the way a user does: the host's own installer, and a patch file. */
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa, stringify } from '../libraries.ts';
import { REPOSITORY } from '../paths.ts';

export const DSH_BIN = join(REPOSITORY, 'node_modules/@deepseek-ai/dsh/lib/bin.js');

export type Profile = 'web' | 'headless';

/** One entry of a `cordis.patch.yml`, such as `{ id: 'side-chat', config: {} }`. */
export type Row = Readonly<Record<string, unknown>>;

/** Runs `dsh plugin`, which hands `args` to pnpm. `env` is its whole environment. */
export async function runInstaller(
  home: string,
  profile: Profile,
  args: readonly string[],
  env: Readonly<Record<string, string | undefined>> = process.env,
): Promise<void> {
  await execa(process.execPath, [DSH_BIN, 'plugin', '--profile', profile, ...args], {
    env: { ...env, DSH_HOME: home, npm_config_update_notifier: 'false' },
    extendEnv: false,
    preferLocal: true,
    localDir: REPOSITORY,
  });
}

export function installPlugins(home: string, profile: Profile, tarballs: readonly string[]): Promise<void> {
  return runInstaller(home, profile, ['add', '--prefer-offline', ...tarballs]);
}

/** Writes the patch file that applies to every profile of this home. A running host follows it. */
export async function writeRows(home: string, rows: readonly Row[]): Promise<void> {
  await mkdir(home, { recursive: true });
  await writeFile(join(home, 'cordis.patch.yml'), stringify(rows));
}
