/** Says what to do about a write that failed. The host's stores pass on the error bare, or as a cause. */

const MAX_CAUSES = 4;
const NO_ROOM: readonly unknown[] = ['ENOSPC', 'EDQUOT'];
/** A kill or a full disk leaves the lock of the settings or the credentials behind, and the host never removes one. */
const HELD_LOCK = /timed out waiting for the writer lock at (.+)/;

/** Nothing for any other error. */
export function writeFailureMessage(error: unknown): string | undefined {
  let current = error;
  for (let depth = 0; depth <= MAX_CAUSES && current instanceof Error; depth += 1) {
    const { code } = current as NodeJS.ErrnoException;
    if (NO_ROOM.includes(code)) {
      return `That was not saved (${String(code)}: no space left on device). Free some disk space, then try again, after a restart of DSH if it still fails.`;
    }
    const lock = HELD_LOCK.exec(current.message)?.[1];
    if (lock !== undefined) {
      return `That was not saved, because ${lock} is in the way. Unless another DSH is saving just now, delete that file and try again.`;
    }
    current = current.cause;
  }
  return undefined;
}
