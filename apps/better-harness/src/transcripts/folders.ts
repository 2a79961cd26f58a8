/** Lists the files below a host's folder of sessions. One folder that cannot be listed does not hide the others. */
import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { fieldsOf } from './fields.ts';

/** Down to `depth` folders below. A folder that cannot be listed stands in for its files: see `isUnlisted`. */
export function filesBelow(folder: string, depth: number): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = folder + sep + entry.name;
      return depth > 0 && !entry.isFile() ? filesBelow(path, depth - 1) : [path];
    });
  } catch (error) {
    const { code } = fieldsOf(error);
    if (code === 'ENOENT') return [];
    // A link to a file.
    return code === 'ENOTDIR' ? [folder] : [folder + sep];
  }
}

export function isUnlisted(path: string): boolean {
  return path.endsWith(sep);
}

/** The identity of such a path, which puts it in the coverage. */
export const UNLISTED = { id: null, parentId: null, cwd: null, problem: 'unreadable-folder' } as const;
