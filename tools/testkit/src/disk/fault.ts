/** A test's side of a bad disk. The order is a file, so it also holds for a host that has yet to start. */
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { eventually } from '../eventually.ts';

export interface DiskFaultOptions {
  /** Part of the absolute path of the files to hit. A file that is replaced whole is written under a temporary name. */
  readonly path: string;
  /** `full` fails every such write with ENOSPC until it is mended. `kill` ends the host at the first. */
  readonly effect: 'full' | 'kill';
  /** The share of the write's bytes that reach the file first, from 0 to 1. Half by default. */
  readonly written?: number;
  /** Hits only writes whose bytes contain this text. */
  readonly containing?: string;
  /** Lets this many such writes pass first. */
  readonly skip?: number;
}

export interface DiskOrder extends DiskFaultOptions {
  readonly id: string;
}

export interface DiskFault {
  /** Waits until a write was hit, and for `kill` until the host is gone. Gives the file's path. */
  readonly struck: () => Promise<string>;
  readonly mend: () => void;
}

interface WatchedHost {
  readonly output: () => string;
  readonly exited: () => Promise<unknown> | undefined;
}

export function orderDiskFault(file: string, options: DiskFaultOptions, host: WatchedHost): DiskFault {
  const id = crypto.randomUUID();
  writeFileSync(`${file}.new`, JSON.stringify({ ...options, id } satisfies DiskOrder));
  renameSync(`${file}.new`, file);
  return {
    mend: () => rmSync(file, { force: true }),
    struck: async () => {
      const path = await eventually(() => {
        const hit = new RegExp(`Disk fault ${id} hit (.+)\n`).exec(host.output())?.[1];
        if (hit === undefined) throw new Error(`Nothing was written to ${options.path}.`);
        return hit;
      });
      if (options.effect === 'kill') await host.exited();
      return path;
    },
  };
}
