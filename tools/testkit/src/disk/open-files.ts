/** Notes which file each descriptor was opened for, since only Linux can be asked. */
import fs from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export type File = string | URL | Buffer | number;

type Opened = (error: Error | null, descriptor: number) => void;

/** Gives the path of a file, or '' for a descriptor that no open call made, such as standard output. */
export function trackPaths(): (file: File) => string {
  const paths = new Map<number, string>();
  const pathOf = (file: File): string => {
    if (typeof file === 'number') return paths.get(file) ?? '';
    return file instanceof URL ? fileURLToPath(file) : resolve(String(file));
  };

  const { open, openSync } = fs;
  const openHandle = fs.promises.open;
  fs.openSync = (file, ...rest) => {
    const descriptor = openSync(file, ...rest);
    paths.set(descriptor, pathOf(file));
    return descriptor;
  };
  fs.promises.open = async (file, ...rest) => {
    const handle = await openHandle(file, ...rest);
    paths.set(handle.fd, pathOf(file));
    return handle;
  };
  Reflect.set(fs, 'open', (file: File, ...rest: unknown[]) => {
    const done = rest.pop() as Opened;
    const opened: Opened = (error, descriptor) => {
      if (!error) paths.set(descriptor, pathOf(file));
      done(error, descriptor);
    };
    Reflect.apply(open, fs, [file, ...rest, opened]);
  });
  return pathOf;
}
