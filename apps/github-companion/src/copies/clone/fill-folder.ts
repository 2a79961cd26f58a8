/** Fills a folder wholly or not at all. Cleaning up removes nothing that somebody else has put there meanwhile. */
import { mkdir, mkdtemp, readdir, rename, rm, rmdir } from 'node:fs/promises';
import { dirname, join, relative, toNamespacedPath } from 'node:path';
import { occupied, SCRATCH_PREFIX } from './destination.ts';

/** `fill` is given a scratch folder inside, whose entries move up once it succeeds. Gives their names. */
export async function fillFolder(
  folder: string,
  fill: (scratch: string) => Promise<void>,
): Promise<string[]> {
  const firstMade = await mkdir(folder, { recursive: true });
  const scratch = await mkdtemp(join(folder, SCRATCH_PREFIX));
  try {
    await fill(scratch);
    if ((await readdir(folder)).length > 1) throw occupied(folder);
    const names = await readdir(scratch);
    for (const name of names) await rename(join(scratch, name), join(folder, name));
    return names;
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
    if (firstMade !== undefined) await removeIfEmpty(folder, firstMade);
  }
}

/** From `folder` up to `top`. `rmdir` refuses a folder that holds anything. */
async function removeIfEmpty(folder: string, top: string): Promise<void> {
  const isRemoved = await rmdir(folder).then(
    () => true,
    () => false,
  );
  if (isRemoved && relative(toNamespacedPath(top), toNamespacedPath(folder)) !== '')
    await removeIfEmpty(dirname(folder), top);
}
