/** What the panel keeps across a reload. It is a convenience: whatever cannot be stored or read back is forgotten. */
import * as z from 'zod/mini';

export interface Remembered<Value> {
  read(): Value | undefined;
  write(value: Value): void;
  /** Tells of what other windows write, until the result is called. */
  watch(listener: () => void): () => void;
}

export function remembered<Value>(
  storage: 'localStorage' | 'sessionStorage',
  name: string,
  schema: z.ZodMiniType<Value>,
): Remembered<Value> {
  const key = `dsh-tack.side-chat.${name}`;
  return {
    read() {
      try {
        return z.parse(schema, JSON.parse(window[storage].getItem(key) ?? 'null'));
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        window[storage].setItem(key, JSON.stringify(value));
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
