/** Writes a file so that a reader, a kill or a full disk meets the whole of the old one or the whole of the new. */
import { randomUUID } from 'node:crypto';
import { closeSync, fchmodSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

interface Options {
  /** By default, only the user can read the file. */
  readonly mode?: number;
  /** For the mode of the file that is replaced, which the user has chosen already. */
  readonly ignoresUmask?: boolean;
  /** Waits for the disk, for content that could not be worked out again after a power cut. */
  readonly flush?: boolean;
}

/** A file's next content, written piece by piece. It takes the file's place only once it is finished. */
export interface Draft {
  append(content: string | Uint8Array): void;
  finish(): void;
  /** Does nothing to a finished draft, so it belongs in a `finally`. */
  discard(): void;
}

/** The folder must exist. Only a kill leaves a draft in it, named `<uuid>.unfinished`. */
export function draftOf(
  path: string,
  { mode = 0o600, ignoresUmask = false, flush = false }: Options = {},
): Draft {
  const draft = join(dirname(path), `${randomUUID()}.unfinished`);
  const descriptor = openSync(draft, 'wx', mode);
  let isOpen = true;
  const close = (): void => {
    if (!isOpen) return;
    isOpen = false;
    closeSync(descriptor);
  };
  return {
    append: (content) => writeFileSync(descriptor, content),
    finish() {
      if (ignoresUmask) fchmodSync(descriptor, mode);
      if (flush) fsyncSync(descriptor);
      close();
      renameSync(draft, path);
    },
    discard() {
      close();
      rmSync(draft, { force: true });
    },
  };
}

export function replaceFile(path: string, content: string | Uint8Array, options?: Options): void {
  const draft = draftOf(path, options);
  try {
    draft.append(content);
    draft.finish();
  } finally {
    draft.discard();
  }
}
