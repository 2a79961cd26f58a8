/** Turns `side-chat=minor` into a version, and refuses a release that should not be. */
import semver, { type ReleaseType } from 'semver';
import type { Standing } from '../plan/standing.ts';
import { Refusal } from '../refusal.ts';
import { isPrerelease, type Package } from '../workspace/packages.ts';

const STEPS: readonly ReleaseType[] = [
  'patch',
  'minor',
  'major',
  'prepatch',
  'preminor',
  'premajor',
  'prerelease',
];

/** Gives the next version of each package that is named. */
export function parseBumps(words: readonly string[], packages: readonly Package[]): Map<Package, string> {
  const bumps = new Map<Package, string>();
  for (const word of words) {
    const [, name = word, given] = /^([^=]*)=(.*)$/.exec(word) ?? [];
    const pkg = packages.find((each) => each.project === name || each.name === name);
    if (pkg === undefined) {
      const names = packages.map(({ project }) => project).join(', ');
      throw new Refusal(`There is no plugin "${name}". Use one of ${names}.`);
    }
    if (bumps.has(pkg)) throw new Refusal(`${pkg.project} is named twice. Give it one step.`);
    const step = STEPS.find((each) => each === given);
    const next = step && semver.inc(pkg.version, step, 'rc');
    if (!next) throw new Refusal(`"${word}" has no valid step. Write ${pkg.project}=<${STEPS.join('|')}>.`);
    bumps.set(pkg, next);
  }
  return bumps;
}

export function requireReason(pkg: Package, next: string, standing: Standing): void {
  if (standing === 'prepared')
    throw new Refusal(
      `${pkg.tag} is prepared and has no tag yet. Release it first, or run: git fetch --tags`,
    );
  const isPromotion = isPrerelease(pkg.version) && !isPrerelease(next);
  if (standing === 'unchanged' && !isPromotion)
    throw new Refusal(`${pkg.project} has not changed since ${pkg.tag}. Leave it out.`);
}
