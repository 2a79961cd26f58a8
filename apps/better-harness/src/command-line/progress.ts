/** One line on a terminal that counts the transcripts of a long scan, and is gone when they are read. */
import type { Progress } from '../session-analysis/scan.ts';

const QUIET_MS = 300;
const REDRAW_MS = 80;
const ERASE_LINE = '\r\u001B[K';

type Terminal = Pick<NodeJS.WriteStream, 'isTTY' | 'write'>;

export function progressOn(terminal: Terminal = process.stderr): ((progress: Progress) => void) | undefined {
  if (!terminal.isTTY) return undefined;
  let nextDraw = Date.now() + QUIET_MS;
  let isShown = false;
  return ({ platform, done, total }) => {
    if (done === total) {
      if (isShown) terminal.write(ERASE_LINE);
      isShown = false;
    } else if (Date.now() >= nextDraw) {
      terminal.write(`${ERASE_LINE}Reading ${platform} transcripts: ${done} of ${total}`);
      isShown = true;
      nextDraw = Date.now() + REDRAW_MS;
    }
  };
}
