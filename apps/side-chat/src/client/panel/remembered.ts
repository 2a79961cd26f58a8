/**
 * What the panel keeps across a reload. It is a convenience: whatever cannot be stored or read back is forgotten.
 * Only what a later release has stored is never replaced.
 */
import * as z from 'zod/mini';
import { isLaterJson } from '@dsh-tack/evidence';

const FORMAT = 1;

export interface Remembered<Value> {
  read(): Value | undefined;
  write(value: Value): void;
  isFromLaterRelease(): boolean;
  /** Tells of what other windows write, until the result is called. */
  watch(listener: () => void): () => void;
}

export function remembered<Value>(
  storage: 'localStorage' | 'sessionStorage',
  name: string,
  schema: z.ZodMiniType<Value>,
): Remembered<Value> {
  const key = `dsh-tack.side-chat.${name}`;
  const stored = z.object({ format: z.literal(FORMAT), value: z.unknown() });
  const text = (): string => {
    try {
      return window[storage].getItem(key) ?? '';
    } catch {
      return '';
    }
  };
  const isFromLaterRelease = (): boolean => isLaterJson(text(), FORMAT);
  return {
    isFromLaterRelease,
    read() {
      try {
        return z.parse(schema, z.parse(stored, JSON.parse(text())).value);
      } catch {
        return undefined;
      }
    },
    write(value) {
      if (isFromLaterRelease()) return;
      try {
        window[storage].setItem(key, JSON.stringify({ format: FORMAT, value }));
      } catch {
        // Storage is full or forbidden. The page goes on from memory.
      }
    },
    watch(listener) {
      const onStorage = (event: StorageEvent): void => {
        if (event.key === key) listener();
      };
      window.addEventListener('storage', onStorage);
      return () => window.removeEventListener('storage', onStorage);
    },
  };
}
