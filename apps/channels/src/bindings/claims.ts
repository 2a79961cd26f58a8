/**
 * Sole use of something, among all processes of this machine.
 * A claim is a listening socket: the system frees it when its process dies, and it can say who holds it.
 */
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { BindingError, type Problem } from './problems.ts';

const ANSWER_TIMEOUT_MS = 2000;

export type Release = () => Promise<void>;

/** Fails with the problem `ifTaken`, naming the holder. */
export async function claim(subject: string, ifTaken: Problem['code'], holder: string): Promise<Release> {
  const { path, isFile } = addressOf(`dsh-channels-${hash('sha256', subject).slice(0, 24)}`);
  const server = createServer((asker) =>
    asker.on('error', () => undefined).write(holder, () => asker.destroy()),
  );
  try {
    await once(server.listen(path).unref(), 'listening');
    return () => server[Symbol.asyncDispose]();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
  }

  const rival = await holderOf(path);
  if (rival !== undefined || !isFile) throw new BindingError(ifTaken, rival);
  await rm(path, { force: true });
  return claim(subject, ifTaken, holder);
}

/** Only a socket that is a file outlives a killed process. */
function addressOf(name: string): { path: string; isFile: boolean } {
  if (process.platform === 'linux') return { path: `\0${name}`, isFile: false };
  if (process.platform === 'win32') return { path: `\\\\.\\pipe\\${name}`, isFile: false };
  return { path: join(tmpdir(), name), isFile: true };
}

/** Nothing if nobody listens. A holder that is too busy to answer is still there. */
function holderOf(path: string): Promise<string | undefined> {
  return text(connect({ path, signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) })).catch((error: unknown) =>
    ['ECONNREFUSED', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '') ? undefined : '',
  );
}
