/** Asked before a stored file is read whole. A file far larger than any that the plugin writes is damaged. */
import { statSync } from 'node:fs';

/** A file that cannot be looked at is left for its read to fail. */
export function isLargerThan(maxBytes: number, path: string): boolean {
  try {
    return (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > maxBytes;
  } catch {
    return false;
  }
}
