/** Reads a file that the agent wants to send. The messages of its errors are for the model. */
import { constants } from 'node:fs';
import { lstat, open, realpath } from 'node:fs/promises';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { sizeInWords } from '@dsh-tack/text';

/** Without `O_NONBLOCK`, opening a named pipe would wait for ever. */
const OPEN_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

export interface WorkspaceFile {
  /** From the workspace, with links resolved, so that a link cannot pass one file off as another. */
  readonly path: string;
  readonly data: Uint8Array;
}

/** `workspace` has its links resolved. */
export async function readWorkspaceFile(
  workspace: string,
  written: string,
  maxBytes: number,
): Promise<WorkspaceFile> {
  const real = await realpath(resolve(workspace, written)).catch(() => undefined);
  const path = real === undefined ? undefined : relative(workspace, real);
  // One answer for both, which tells nothing about files elsewhere.
  if (real === undefined || path === undefined || isAbsolute(path) || path.split(sep)[0] === '..') {
    throw new Error(
      `There is no ${written} inside the workspace. Only a file that is inside it can be sent.`,
    );
  }

  const handle = await open(real, OPEN_FLAGS);
  try {
    const opened = await handle.stat();
    if (!opened.isFile())
      throw new Error(`${path} is not a regular file. Pack a folder into an archive first.`);
    if (opened.size === 0) throw new Error(`${path} is empty. Chats do not take an empty file.`);
    if (opened.size > maxBytes) {
      throw new Error(
        `${path} has ${sizeInWords(opened.size)}, and this chat takes at most ${sizeInWords(maxBytes)}. Compress or split it.`,
      );
    }
    const data = await handle.readFile();
    const hasItsSize = data.byteLength === opened.size && (await handle.stat()).size === opened.size;
    // A folder on the way may have been swapped for a link between the check and the opening.
    const isSame = (await realpath(real)) === real && (await lstat(real)).ino === opened.ino;
    if (!isSame || !hasItsSize) {
      throw new Error(`${path} changed while it was being read. Send it once it is complete.`);
    }
    return { path, data };
  } finally {
    await handle.close();
  }
}
