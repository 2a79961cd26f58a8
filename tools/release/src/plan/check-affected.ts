/** Runs `npm test` for the projects that a change reaches. */
import { execa } from 'execa';
import { commitOf, filesChangedSince } from '../workspace/git.ts';
import { affectedBy } from '../workspace/nx.ts';

const IN_A_PROJECT = /^(?:apps|libs|tools)\/[^/]+\//;

/** No project means all of them, and the files at the root. */
export async function passes(root: string, projects: readonly string[]): Promise<boolean> {
  const { failed } = await execa(process.execPath, ['--run', 'test', '--', ...projects], {
    cwd: root,
    stdio: 'inherit',
    reject: false,
  });
  return !failed;
}

export async function checkAffected(root: string, base: string): Promise<boolean> {
  // The first push of a branch, or a forced one, has no base to compare with.
  const commit = await commitOf(root, base);
  if (commit === undefined) return passes(root, []);

  // Tests read the docs, the workflows and the root's settings, which belong to no project.
  const files = await filesChangedSince(root, commit);
  if (!files.every((file) => IN_A_PROJECT.test(file))) return passes(root, []);
  return files.length === 0 || passes(root, await affectedBy(root, files));
}
