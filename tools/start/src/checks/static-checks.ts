/** Format, lint and types. They run one at a time, since the tests are running beside them. */
import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { execa } from 'execa';

/** Gives a report for each that failed. No folder means the whole workspace. */
export async function runStaticChecks(folders: readonly string[]): Promise<string[]> {
  const projects =
    folders.length > 0 ? [`--projects=${folders.map((folder) => basename(folder)).join()}`] : [];
  const checks = [
    ['format', 'prettier', '--check', ...(folders.length > 0 ? folders : ['.'])],
    ['lint of the root files', 'eslint', '--max-warnings=0', ...globSync('*.js')],
    ['lint and types', 'nx', 'run-many', '--targets=lint,typecheck', '--parallel=1', ...projects],
  ] as const;

  const run = execa({ preferLocal: true, all: true, reject: false, stdin: 'ignore' });
  const failures: string[] = [];
  for (const [name, command, ...args] of checks) {
    const { failed, all } = await run(command, args);
    console.log(`${failed ? 'FAIL' : 'PASS'} ${name}`);
    if (failed) failures.push(`${all}\nFailed: ${name}`);
  }
  return failures;
}
