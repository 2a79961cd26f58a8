/** Packs, verifies and checks what this commit releases. It needs no secret, and sends nothing anywhere. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { forEachPackage, type Outcome } from '../each-package.ts';
import { verified } from '../verify/verify.ts';
import { commitOf, git, requireWholeCommit } from '../workspace/git.ts';
import { packTogether } from '../workspace/nx.ts';
import { readPackages, type Package } from '../workspace/packages.ts';
import { STAGE, writeStaged } from './assets.ts';
import { openGate } from './gate.ts';
import { notesOf } from './notes.ts';

export async function stage(root: string): Promise<Outcome[]> {
  await rm(join(root, STAGE), { recursive: true, force: true });
  await requireWholeCommit(root);
  const head = await git(root, 'rev-parse', 'HEAD');

  // A tag on this very commit may be all that an earlier attempt got done.
  const due: Package[] = [];
  for (const pkg of await readPackages(root)) {
    if (((await commitOf(root, `refs/tags/${pkg.tag}`)) ?? head) === head) due.push(pkg);
  }

  const pack = await packTogether(root, due);
  const passGate = await openGate(root);
  return forEachPackage(due, async (pkg) => {
    await notesOf(pkg);
    const { bytes } = await verified(pkg, await pack(pkg));
    await passGate(pkg);
    await writeStaged(pkg, head, bytes);
  });
}
