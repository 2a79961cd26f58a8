/** The oldest Node that the better-harness command supports. Where there is none on the `PATH`, a test skips itself. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execaSync } from './libraries.ts';

export function findNode20(): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'node'))
    .find(
      (path) =>
        existsSync(path) && execaSync(path, ['--version'], { reject: false }).stdout.startsWith('v20.'),
    );
}
