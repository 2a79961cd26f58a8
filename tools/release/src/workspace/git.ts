/** What a checkout's history says about its releases. */
import { execa } from 'execa';
import semver from 'semver';
import { Refusal } from '../refusal.ts';
import { tagOf, type Package } from './packages.ts';

export async function git(root: string, ...args: string[]): Promise<string> {
  return (await execa('git', ['-c', 'core.quotePath=false', ...args], { cwd: root })).stdout;
}

export async function gitLines(root: string, ...args: string[]): Promise<string[]> {
  return (await git(root, ...args)).split('\n').filter(Boolean);
}

/** Gives undefined when there is no such tag, branch or commit. */
export function commitOf(root: string, ref: string): Promise<string | undefined> {
  return git(root, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`).catch(() => undefined);
}

/** Includes what is not committed yet, and both names of a moved file. */
export async function filesChangedSince(root: string, ref: string): Promise<string[]> {
  return [
    ...(await gitLines(root, 'diff', '--name-only', '--no-renames', ref, '--')),
    ...(await gitLines(root, 'ls-files', '--others', '--exclude-standard')),
  ];
}

/** The tagged versions below the package's own in this history, the highest first. */
export async function earlierVersions(pkg: Package): Promise<string[]> {
  const tags = await gitLines(pkg.root, 'tag', '--merged', 'HEAD', '--list', tagOf(pkg, '*'));
  const versions = tags.map((tag) => tag.slice(tagOf(pkg, '').length));
  return semver.rsort(versions.filter((version) => semver.valid(version) && semver.lt(version, pkg.version)));
}

/** A release is made of one commit, and judged against the whole history before it. */
export async function requireWholeCommit(root: string): Promise<void> {
  if ((await git(root, 'status', '--porcelain')) !== '')
    throw new Refusal('The checkout has changes that are not committed. Commit or stash them first.');
  if ((await git(root, 'rev-parse', '--is-shallow-repository')) === 'true')
    throw new Refusal(
      'This clone is shallow, so earlier releases are hidden. Run: git fetch --unshallow --tags',
    );
}
