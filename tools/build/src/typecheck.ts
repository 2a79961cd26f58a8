/** Checks each half of a project as its own program: the host half sees no DOM, the browser half no Node. */
import { glob } from 'node:fs/promises';
import { execa } from 'execa';

export async function typecheck(projectDir: string): Promise<void> {
  for await (const config of glob('{.,src/client}/tsconfig.json', { cwd: projectDir })) {
    const { failed } = await execa('tsc', ['--project', config], {
      cwd: projectDir,
      preferLocal: true,
      // TypeScript 7, which is several times quicker. The root has 6, whose API ESLint needs.
      localDir: import.meta.dirname,
      stdio: 'inherit',
      reject: false,
    });
    if (failed) process.exitCode = 1;
  }
}
