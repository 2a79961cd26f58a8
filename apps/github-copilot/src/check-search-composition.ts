/** The preflight of hosted search, as a command. It writes nothing and starts no plugin. */
import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { readComposition } from '@dsh-tack/host/composition';
import { pathIn, runCommand } from './command-line.ts';
import { preflightOf } from './search/preflight.ts';

const USAGE = `Says whether a DSH profile supports Copilot's search, and how to turn it on. It changes nothing.

  --profile-dir <folder>    The profile, such as ~/.dsh/profiles/web
  --home <folder>           The DSH home. Default: two folders above the profile
  --install-anchor <file>   The package.json of the installed dsh. Default: the one that last ran in this home
  --patch <file>            A patch that dsh is started with. Repeat it for several

Exit status: 0 supported, 1 not supported, 2 could not check.`;

const path = { type: 'string' } as const;
const options = {
  'profile-dir': path,
  home: path,
  'install-anchor': path,
  patch: { ...path, multiple: true },
} as const;

await runCommand(USAGE, options, async (flags) => {
  if (!flags['profile-dir']) throw new Error('Name the profile with --profile-dir.');
  const profileDir = pathIn(flags['profile-dir']);
  const home = pathIn(flags.home ?? join(profileDir, '../..'));
  const anchor = flags['install-anchor'] ?? join(home, 'profiles/node_modules/@deepseek-ai/dsh/package.json');
  await existing(join(profileDir, 'package.json'), '--profile-dir');
  // A mistyped home would otherwise pass for one that has no patch file.
  await existing(home, '--home');
  const installAnchor = await existing(pathIn(anchor), '--install-anchor');
  const patches = (flags.patch ?? []).map(pathIn);

  const preflight = preflightOf(await readComposition({ profileDir, home, installAnchor, patches }));
  console.log(JSON.stringify(preflight, null, 2));
  if (!preflight.supported) process.exitCode = 1;
});

function existing(place: string, flag: string): Promise<string> {
  return realpath(place).catch(() => Promise.reject(new Error(`${place} cannot be found. Check ${flag}.`)));
}
