/** The web profile of a scratch home, as the host's installer leaves it. */
import { glob } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { runInstaller } from '@dsh-tack/testkit';

/** pnpm then takes packages from its store, and asks no registry. */
export const OFFLINE = { ...process.env, npm_config_offline: 'true' };

export const nameOf = (app) => `@dsh-tack/${app}`;
export const modulesOf = (home) => join(home, 'profiles/web/node_modules');
export const dshPlugin = (home, args, env = OFFLINE) => runInstaller(home, 'web', args, env);

/** The profile is hoisted, so this has every dependency too. */
export async function packagesIn(home) {
  const entries = await Array.fromAsync(glob('{[!@]*,@*/*}', { cwd: modulesOf(home) }));
  return entries.map((path) => path.replace(sep, '/')).sort();
}
