/** Sends out what was staged. Each step first looks at what is there, so a release can be run again from any point. */
import { existsSync } from 'node:fs';
import { forEachPackage, type Outcome } from '../each-package.ts';
import { assetsOf, readStaged, stageOf } from '../stage/assets.ts';
import { notesOf } from '../stage/notes.ts';
import { verified } from '../verify/verify.ts';
import { git } from '../workspace/git.ts';
import { readPackages } from '../workspace/packages.ts';
import type { Destination } from './destination.ts';
import { ensureDraft, makePublic } from './github.ts';
import { planNpm, publishToNpm } from './npm.ts';
import { ensureTag } from './tag.ts';

export async function publish(root: string, to: Destination): Promise<Outcome[]> {
  const commit = await git(root, 'rev-parse', 'HEAD');
  const staged = (await readPackages(root)).filter((pkg) => existsSync(stageOf(pkg)));
  return forEachPackage(staged, async (pkg) => {
    const tarball = await verified(pkg, await readStaged(pkg, commit));
    const notes = await notesOf(pkg);
    const distTag = await planNpm(pkg, tarball, to);

    // The tag goes first: it binds the version to the one commit from which a later attempt can pack the same bytes.
    await ensureTag(pkg, commit, tarball);
    const release = await ensureDraft(pkg, notes, assetsOf(pkg, commit, tarball.bytes), to);
    if (distTag !== undefined) await publishToNpm(tarball, distTag, to);
    await makePublic(release, to);
  });
}
