/** Fills a folder wholly or not at all. Cleaning up removes nothing that somebody else has put there meanwhile. */
import { mkdir, mkdtemp, readdir, rename, rm, rmdir } from 'node:fs/promises';
import { dirname, join, relative, toNamespacedPath } from 'node:path';
import { Refusal } from '../../api/errors.ts';
import { occupied, SCRATCH_PREFIX } from './destination.ts';

/** `fill` is given a scratch folder inside, whose entries move up once it succeeds. Gives their names. */
export async function fillFolder(
  folder: string,
  fill: (scratch: string) => Promise<void>,
): Promise<string[]> {
  const explain = (error: unknown): never => {
    throw unwritable(folder, error);
  };
  const firstMade = await mkdir(folder, { recursive: true }).catch(explain);
  let scratch: string | undefined;
  try {
    scratch = await mkdtemp(join(folder, SCRATCH_PREFIX)).catch(explain);
    await fill(scratch);
    if ((await readdir(folder)).length > 1) throw occupied(folder);
    return await moveEntries(scratch, folder).catch(explain);
  } finally {
    if (scratch !== undefined) await remove(scratch);
    if (firstMade !== undefined) await removeIfEmpty(folder, firstMade);
  }
}

/** `.git` goes last. After a crash, a repository that lacked some of its files would show them as deleted. */
async function moveEntries(from: string, to: string): Promise<string[]> {
  const names = (await readdir(from)).sort(
    (left, right) => Number(left === '.git') - Number(right === '.git'),
  );
  const moved: string[] = [];
  try {
    for (const name of names) {
      await rename(join(from, name), join(to, name));
      moved.push(name);
    }
    return moved;
  } catch (error) {
    for (const name of moved) await remove(join(to, name));
    throw error;
  }
}

function unwritable(folder: string, error: unknown): Refusal {
  const { code = 'an unknown error' } = error as NodeJS.ErrnoException;
  const message = `Nothing was cloned, because ${folder} could not be written (${code}). Check the free space and the permissions there.`;
  return new Refusal(507, message);
}

function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 3 });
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
