/** Puts a full disk into words that say what to do. The host's stores pass on Node's error, bare or as a cause. */

const MAX_CAUSES = 4;
const CODES: readonly unknown[] = ['ENOSPC', 'EDQUOT'];

/** Nothing for any other error. */
export function fullDiskMessage(error: unknown): string | undefined {
  let current = error;
  for (let depth = 0; depth <= MAX_CAUSES && current instanceof Error; depth += 1) {
    const { code } = current as NodeJS.ErrnoException;
    if (CODES.includes(code)) {
      return `That was not saved (${String(code)}: no space left on device). Free some disk space, then try again, after a restart of DSH if it still fails.`;
    }
    current = current.cause;
  }
  return undefined;
}
