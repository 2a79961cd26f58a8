/** A plugin's files, as a user gets them. */
import { join } from 'node:path';
import { scratchFolder } from './cleanup.ts';
import { execa } from './libraries.ts';
import { tarballOf, type AppName } from './paths.ts';

/** Gives the package's folder, which lasts until the test ends. */
export async function unpack(app: AppName): Promise<string> {
  const cwd = await scratchFolder();
  // GNU tar would take the drive of a Windows path for a remote host.
  await execa('tar', ['-xzf', '-'], { cwd, inputFile: tarballOf(app) });
  return join(cwd, 'package');
}
