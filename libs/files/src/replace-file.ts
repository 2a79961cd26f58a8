/** Writes a file so that a reader, a kill or a full disk meets the whole of the old one or the whole of the new. */
import { randomUUID } from 'node:crypto';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

interface Options {
  /** By default, only the user can read the file. */
  readonly mode?: number;
  /** Waits for the disk, for content that could not be worked out again after a power cut. */
  readonly flush?: boolean;
}

/** The folder must exist. Only a kill leaves a draft in it, named `<uuid>.unfinished`. */
export function replaceFile(
  path: string,
  content: string | Uint8Array,
  { mode = 0o600, flush = false }: Options = {},
): void {
  const draft = join(dirname(path), `${randomUUID()}.unfinished`);
  try {
    writeFileSync(draft, content, { mode, flush });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
