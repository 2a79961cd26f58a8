/** The folder of a workspace in which files from the chat are kept. */
import { lstat, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const INBOX = '.dsh-inbox';

export interface InboxFile {
  readonly name: string;
  readonly data: Uint8Array;
}

/** The files stay only if all are written and `commit` succeeds. */
export async function keepFiles<Result>(
  workspace: string,
  files: readonly InboxFile[],
  commit: () => Promise<Result>,
): Promise<Result> {
  const folder = join(workspace, INBOX);
  const written: string[] = [];
  try {
    if (files.length > 0) await prepare(folder).catch(explain);
    for (const { name, data } of files) {
      const path = join(folder, name);
      // `wx` neither overwrites nor follows a link. After any other failure, a part of the file may be there.
      await writeFile(path, data, { flag: 'wx', flush: true }).catch((error: unknown) => {
        if (codeOf(error) !== 'EEXIST') written.push(path);
        explain(error);
      });
      written.push(path);
    }
    return await commit();
  } catch (error) {
    await Promise.allSettled(written.map((path) => rm(path)));
    throw error;
  }
}

async function prepare(folder: string): Promise<void> {
  await mkdir(folder).catch(unlessItExists);
  if (!(await lstat(folder)).isDirectory()) {
    throw new Error(`${INBOX} in the project is a link or a file, so nothing can be saved there. Remove it.`);
  }
  const ignore = join(folder, '.gitignore');
  // A full disk or a kill can leave it empty, and git would then offer to commit the chat's files.
  if ((await lstat(ignore).catch(() => undefined))?.size === 0) await rm(ignore, { force: true });
  await writeFile(ignore, '*\n', { flag: 'wx' }).catch(unlessItExists);
}

function unlessItExists(error: unknown): void {
  if (codeOf(error) !== 'EEXIST') throw error;
}

/** The system's own message holds the full path, which the chat need not see. */
function explain(error: unknown): never {
  const code = codeOf(error);
  if (code === undefined) throw error;
  throw new Error(`The files could not be saved in the project (${code}). Check its folder and the disk.`);
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}
