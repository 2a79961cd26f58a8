/** The checks that stand between a package and its release. */
import { passes } from '../plan/check-affected.ts';
import { Refusal } from '../refusal.ts';
import { earlierVersions, filesChangedSince } from '../workspace/git.ts';
import { affectedBy, bundledProjects, isTool, readProjects, type Project } from '../workspace/nx.ts';
import { tagOf, type Package } from '../workspace/packages.ts';

/** Gives a function that throws unless a package's checks pass. Each project is checked once. */
export async function openGate(root: string): Promise<(pkg: Package) => Promise<void>> {
  const projects = await readProjects(root);
  const results = new Map<string, boolean>();
  return async (pkg) => {
    for (const project of await projectsToCheck(pkg, projects)) {
      const hasPassed = results.get(project) ?? (await passes(root, [project]));
      results.set(project, hasPassed);
      if (!hasPassed) throw new Refusal(`The checks of ${project} failed. Run: npm test -- ${project}`);
    }
  };
}

/**
 * The app, and whichever of its libs and the tools are affected since its last release. Never another app.
 * The libs go first: their checks are short, and a fault there would be blamed on the app.
 */
async function projectsToCheck(pkg: Package, projects: readonly Project[]): Promise<string[]> {
  const bundled = bundledProjects(pkg, projects).toReversed();
  const related = [...bundled, ...projects.filter(isTool)].map(({ name }) => name);
  const [last] = await earlierVersions(pkg);
  if (last === undefined) return related;
  const affected = await affectedBy(
    pkg.root,
    await filesChangedSince(pkg.root, `refs/tags/${tagOf(pkg, last)}`),
  );
  return related.filter((name) => name === pkg.project || affected.includes(name));
}
