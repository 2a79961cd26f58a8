/** Tells that two calls were the same without keeping either. The salt keeps a guessed command from being confirmed. */
import { createHash, randomUUID } from 'node:crypto';

let currentSalt: string | undefined;

/** Fingerprints are comparable only under one salt, so the cache and every worker must be given the same. */
export function useSalt(salt: string): void {
  currentSalt = salt;
}

export function fingerprintOf(text: string): number {
  currentSalt ??= randomUUID();
  return createHash('sha256').update(currentSalt).update(text).digest().readUIntBE(0, 6);
}
