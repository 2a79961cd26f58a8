/** Says what to do about a write that failed. The host's stores pass on the error bare, or as a cause. */
import type { Bilingual } from '../routes/contract.ts';

const MAX_CAUSES = 4;
const NO_ROOM: readonly unknown[] = ['ENOSPC', 'EDQUOT'];
/** A kill or a full disk leaves the lock of the settings or the credentials behind, and the host never removes one. */
const HELD_LOCK = /timed out waiting for the writer lock at (.+)/;

/** Nothing for any other error. */
export function writeFailureMessage(error: unknown): Bilingual | undefined {
  let current = error;
  for (let depth = 0; depth <= MAX_CAUSES && current instanceof Error; depth += 1) {
    const { code } = current as NodeJS.ErrnoException;
    if (NO_ROOM.includes(code)) {
      return {
        en: `That was not saved (${String(code)}: no space left on device). Free some disk space, then try again, after a restart of DSH if it still fails.`,
        zh: `未能保存（${String(code)}：磁盘空间不足）。请释放一些磁盘空间后重试；如果仍然失败，请先重启 DSH。`,
      };
    }
    const lock = HELD_LOCK.exec(current.message)?.[1];
    if (lock !== undefined) {
      return {
        en: `That was not saved, because ${lock} is in the way. Unless another DSH is saving just now, delete that file and try again.`,
        zh: `未能保存，因为存在锁文件 ${lock}。如果此刻没有其他 DSH 正在保存，请删除该文件后重试。`,
      };
    }
    current = current.cause;
  }
  return undefined;
}
