/** Whether a package has anything to release. */
import { readTarball } from '../verify/tarball.ts';
import { commitOf, filesChangedSince, git } from '../workspace/git.ts';
import { affectedBy, pack } from '../workspace/nx.ts';
import type { Package } from '../workspace/packages.ts';
import { contentsLine, MANUAL } from './contents.ts';

/** `prepared`: the version in its manifest has no tag yet. */
export type Standing = 'prepared' | 'changed' | 'unchanged';

const SOURCE = /^(?:apps|libs)\/[^/]+\/src\//;

export async function standingsOf(packages: readonly Package[]): Promise<Map<Package, Standing>> {
  // Packages that were released together ask the same question.
  const answers = new Map<string, string[]>();
  async function isReached({ root, project }: Package, files: readonly string[]): Promise<boolean> {
    const projects = answers.get(files.join('\n')) ?? (await affectedBy(root, files, 'pack'));
    answers.set(files.join('\n'), projects);
    return projects.includes(project);
  }

  async function standingOf(pkg: Package): Promise<Standing> {
    const tag = `refs/tags/${pkg.tag}`;
    if ((await commitOf(pkg.root, tag)) === undefined) return 'prepared';
    const files = (await filesChangedSince(pkg.root, tag)).filter((file) => !MANUAL.test(file));
    const sources = files.filter((file) => SOURCE.test(file));
    if (await isReached(pkg, sources)) return 'changed';
    if (!(await isReached(pkg, files))) return 'unchanged';

    // Nx can only say that the lockfile, a manifest or the build may matter. The tarball says whether it did.
    const message = await git(pkg.root, 'for-each-ref', '--format=%(contents)', tag);
    return message.includes(contentsLine(await readTarball(await pack(pkg)))) ? 'unchanged' : 'changed';
  }

  const standings = new Map<Package, Standing>();
  for (const pkg of packages) standings.set(pkg, await standingOf(pkg));
  return standings;
}
