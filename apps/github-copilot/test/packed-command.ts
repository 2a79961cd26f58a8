/** A command of the package, run from the unpacked tarball with nothing installed beside it. */
import { join } from 'node:path';
import { execa } from 'execa';
import { unpack } from '@dsh-tack/testkit';

export async function packedCommand(name, env = {}) {
  const script = join(await unpack('github-copilot'), 'scripts', `${name}.mjs`);
  return (...args) => execa(process.execPath, [script, ...args], { reject: false, extendEnv: false, env });
}
