/** What the package's two commands share: `--help`, paths, and one line and status 2 for whatever stops them. */
import { resolve } from 'node:path';
import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';
import { expandHome } from '@dsh-tack/files';

const CANNOT_RUN = 2;

type Flags<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: Options }>
>['values'];

export async function runCommand<const Options extends ParseArgsOptionsConfig>(
  usage: string,
  options: Options,
  run: (flags: Flags<Options>) => Promise<void>,
): Promise<void> {
  try {
    if (process.argv.includes('--help') || process.argv.includes('-h')) console.log(usage);
    else await run(parseArgs({ options }).values);
  } catch (error) {
    // A parser's further lines quote the file, which can hold a key.
    console.error(`error: ${(error as Error).message.replace(/\n.*/s, '')}`);
    process.exitCode = CANNOT_RUN;
  }
}

/** A shell leaves `~` alone in quotes and after `=`, and on Windows always. */
export function pathIn(flag: string): string {
  return resolve(expandHome(flag));
}
