/** Inside a host: copies to a folder what the audit could not find afterwards. Each file is named for its place. */
import childProcess from 'node:child_process';
import { appendFileSync, mkdirSync } from 'node:fs';
import { ServerResponse } from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import { join, sep } from 'node:path';
import type { WriteListener } from '../disk/write-calls.ts';

/** Gives the listener that traces files. What is written in the home is searched there. */
export function traceInto(folder: string, home: string): WriteListener {
  mkdirSync(folder, { recursive: true });
  const note = (place: string, data: unknown): void => {
    if (typeof data === 'string' || data instanceof Uint8Array) appendFileSync(join(folder, place), data);
  };

  for (const name of ['write', 'end'])
    before(ServerResponse.prototype, name, (response, [chunk]) => {
      if ((response as ServerResponse).req.url?.startsWith('/api/')) note('a route reply', chunk);
    });

  const noteCommand = (words: unknown[]): void =>
    note("a child process's arguments", `${words.flat().join(' ')}\n`);
  before(childProcess.ChildProcess.prototype, 'spawn', (_child, [options]) =>
    noteCommand((options as { args: string[] }).args),
  );
  for (const name of ['spawnSync', 'execSync', 'execFileSync'])
    before(childProcess, name, (_module, args) => noteCommand(args));
  syncBuiltinESMExports();

  return ({ path, data }) => {
    if (![home, folder].some((own) => path.startsWith(own + sep))) note('a file outside the home', data);
  };
}

function before(owner: object, name: string, listen: (self: unknown, args: unknown[]) => void): void {
  const original = Reflect.get(owner, name) as (...args: unknown[]) => unknown;
  Reflect.set(owner, name, function (this: unknown, ...args: unknown[]) {
    listen(this, args);
    return original.apply(this, args);
  });
}
