/** A release's tag on `origin`. It is made once and never moved. */
import { execa } from 'execa';
import { contentsLine } from '../plan/contents.ts';
import { Refusal } from '../refusal.ts';
import type { Tarball } from '../verify/tarball.ts';
import { git, gitLines } from '../workspace/git.ts';
import type { Package } from '../workspace/packages.ts';

export async function ensureTag(pkg: Package, commit: string, tarball: Tarball): Promise<void> {
  const { root, tag } = pkg;
  const ref = `refs/tags/${tag}`;
  // An annotated tag is listed twice, the second time with its commit.
  const tagged = (await gitLines(root, 'ls-remote', 'origin', ref, `${ref}^{}`)).at(-1)?.split('\t')[0];
  if (tagged === undefined) {
    // The object has no local name until origin has taken it, so a refused push leaves nothing behind.
    const tagger = await git(root, 'var', 'GIT_COMMITTER_IDENT');
    const message = `${pkg.name} ${pkg.version}\n\n${contentsLine(tarball)}\n`;
    const input = `object ${commit}\ntype commit\ntag ${tag}\ntagger ${tagger}\n\n${message}`;
    const { stdout: object } = await execa('git', ['mktag'], { cwd: root, input });
    await git(root, 'push', 'origin', `${object}:${ref}`);
  } else if (tagged !== commit) {
    throw new Refusal(
      `Its tag is on another commit, ${tagged}. Finish the release from there, or prepare a new version.`,
    );
  }
  await git(root, 'fetch', '--no-tags', 'origin', `+${ref}:${ref}`);
}
