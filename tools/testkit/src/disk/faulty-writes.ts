/** The host's side of a bad disk: Node's write calls obey the order that a test has left in a file. */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';
import type { DiskOrder } from './fault.ts';

type Target = string | URL | number | { readonly fd: number };
type Write = (this: Target, ...args: unknown[]) => unknown;

const { writeFileSync, writeSync } = fs;
const passed = new Map<string, number>();
let isStriking = false;

export async function obeyDiskOrders(orderFile: string): Promise<void> {
  const handle = await fs.promises.open(import.meta.filename);
  const fileHandle = Object.getPrototypeOf(handle) as object;
  await handle.close();

  const guard = (owner: object, name: string, fail: (error: Error, args: unknown[]) => unknown): void => {
    const write = Reflect.get(owner, name) as Write;
    const guarded: Write = function (...args) {
      if (isStriking || !fs.existsSync(orderFile)) return write.apply(this, args);
      const [target, data, options] = owner === fileHandle ? [this, ...args] : args;
      const flag = name === 'appendFile' ? 'a' : 'w';
      const error = strike(orderFile, target as Target, data, { flag, ...(Object(options) as object) });
      return error ? fail(error, args) : write.apply(this, args);
    };
    // Copies what `promisify` reads as well.
    Reflect.set(owner, name, Object.defineProperties(guarded, Object.getOwnPropertyDescriptors(write)));
  };

  for (const name of ['writeFile', 'appendFile']) guard(fs.promises, name, (error) => Promise.reject(error));
  for (const name of ['writeFile', 'appendFile', 'write'])
    guard(fileHandle, name, (error) => Promise.reject(error));
  // Node's other write calls, its streams included, end in one of these.
  guard(fs, 'write', (error, args) => process.nextTick(args.at(-1) as () => void, error));
  for (const name of ['writeFileSync', 'writeSync'])
    guard(fs, name, (error) => {
      throw error;
    });
  syncBuiltinESMExports();
}

/** If the order is about this write, does the part that fits and gives the error. */
function strike(orderFile: string, target: Target, data: unknown, options: object): Error | undefined {
  const order = readOrder(orderFile);
  if (order === undefined || (typeof data !== 'string' && !(data instanceof Uint8Array))) return undefined;
  const file = typeof target === 'object' && 'fd' in target ? target.fd : target;
  const path = pathOf(file);
  const bytes = Buffer.from(data);
  if (!path.includes(order.path) || !bytes.includes(order.containing ?? '')) return undefined;
  const count = (passed.get(order.id) ?? 0) + 1;
  passed.set(order.id, count);
  if (count <= (order.skip ?? 0)) return undefined;

  isStriking = true;
  try {
    writeFileSync(file, bytes.subarray(0, Math.floor(bytes.length * (order.written ?? 0.5))), options);
  } catch (error) {
    return error as Error;
  } finally {
    isStriking = false;
  }
  writeSync(process.stderr.fd, `Disk fault ${order.id} hit ${path}\n`);
  if (order.effect === 'kill') {
    fs.rmSync(orderFile);
    process.kill(process.pid, 'SIGKILL');
  }
  const details = { code: 'ENOSPC', errno: -28, syscall: 'write' };
  return Object.assign(new Error('ENOSPC: no space left on device, write'), details);
}

function readOrder(file: string): DiskOrder | undefined {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8')) as DiskOrder;
  } catch {
    // The test has just mended the disk.
    return undefined;
  }
}

function pathOf(file: string | URL | number): string {
  if (typeof file === 'number') return fs.readlinkSync(`/proc/self/fd/${file}`);
  return file instanceof URL ? decodeURIComponent(file.pathname) : resolve(String(file));
}
