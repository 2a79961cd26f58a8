/** What this process may do with a folder, found without changing it. */
import { accessSync, constants, existsSync, opendirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

export type FolderState = 'present' | 'absent' | 'unreadable';

export function folderState(path: string): FolderState {
  try {
    opendirSync(path).closeSync();
    return 'present';
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'absent' : 'unreadable';
  }
}

/** A folder that is not there yet can be made if the nearest one above it can be written to. */
export function isWritable(path: string): boolean {
  if (!existsSync(path)) return dirname(path) !== path && isWritable(dirname(path));
  try {
    accessSync(path, constants.W_OK);
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
