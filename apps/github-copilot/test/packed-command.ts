/** A command of the package, run from the unpacked tarball with nothing installed beside it. */
import { join } from 'node:path';
import { execa } from 'execa';
import { scratchFolder, tarballOf } from '@dsh-tack/testkit';

export async function packedCommand(name, env = {}) {
  const folder = await scratchFolder();
  await execa('tar', ['-xzf', tarballOf('github-copilot')], { cwd: folder });
  const script = join(folder, 'package/scripts', `${name}.mjs`);
  return (...args) => execa(process.execPath, [script, ...args], { reject: false, extendEnv: false, env });
}
