/** Shows a listener each of Node's file writes before it is made. */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { trackPaths, type File } from './open-files.ts';

interface FileWrite {
  readonly path: string;
  readonly data: string | Uint8Array;
  /** Writes other bytes in the same way. */
  readonly writeInstead: (bytes: Uint8Array) => void;
}

/** What it throws is the write's error. Its own writes are not shown to it. */
export type WriteListener = (write: FileWrite) => void;

type Write = (this: unknown, ...args: unknown[]) => unknown;

export async function onEachWrite(listener: WriteListener): Promise<void> {
  const handle = await fs.promises.open(import.meta.filename);
  const fileHandle = Object.getPrototypeOf(handle) as object;
  await handle.close();

  const pathOf = trackPaths();
  let isListening = false;
  const intercept = (owner: object, name: string, fail: (error: Error, args: unknown[]) => unknown): void => {
    const write = Reflect.get(owner, name) as Write;
    const intercepted: Write = function (...args) {
      const [target, data, options] = owner === fileHandle ? [this, ...args] : args;
      if (isListening || (typeof data !== 'string' && !(data instanceof Uint8Array)))
        return write.apply(this, args);
      const file = (Object(target) as { fd?: number }).fd ?? (target as File);
      const flag = name === 'appendFile' ? 'a' : 'w';
      const writeInstead = (bytes: Uint8Array): void =>
        fs.writeFileSync(file, bytes, { flag, ...(Object(options) as object) });
      isListening = true;
      try {
        listener({ path: pathOf(file), data, writeInstead });
      } catch (error) {
        return fail(error as Error, args);
      } finally {
        isListening = false;
      }
      return write.apply(this, args);
    };
    // Copies what `promisify` reads as well.
    Reflect.set(owner, name, Object.defineProperties(intercepted, Object.getOwnPropertyDescriptors(write)));
  };

  const reject = (error: Error): Promise<never> => Promise.reject(error);
  for (const name of ['writeFile', 'appendFile']) intercept(fs.promises, name, reject);
  for (const name of ['writeFile', 'appendFile', 'write']) intercept(fileHandle, name, reject);
  // Node's other write calls, its streams included, end in one of these.
  intercept(fs, 'write', (error, args) => process.nextTick(args.at(-1) as () => void, error));
  for (const name of ['writeFileSync', 'writeSync'])
    intercept(fs, name, (error) => {
      throw error;
    });
  syncBuiltinESMExports();
}
