/** A number that changes whenever a file does, and that does not give away its path. */
import { statSync } from 'node:fs';

/** File times move in ticks, so a file that changed this recently could change again and keep its stamp. */
const TICK_MS = 20;

export interface FileState {
  readonly path: string;
  readonly size: number;
  /** `null` if what is read from the file now must not be kept. */
  readonly stamp: number | null;
}

export function stateOf(path: string, seed: number): FileState {
  try {
    const { size, mtimeMs, ctimeMs, ino } = statSync(path);
    if (Math.abs(Date.now() - ctimeMs) < TICK_MS) return { path, size, stamp: null };
    return { path, size, stamp: hashOf(`${path} ${size} ${mtimeMs} ${ctimeMs} ${ino}`, seed) };
  } catch {
    return { path, size: 0, stamp: null };
  }
}

/** Two multiplicative hashes side by side, cut to the 53 bits that a number holds. */
function hashOf(text: string, seed: number): number {
  let low = seed;
  let high = ~seed;
  for (let place = 0; place < text.length; place += 1) {
    const unit = text.charCodeAt(place);
    low = Math.imul(low ^ unit, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ unit, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
