/** The host's side of a bad disk: writes obey the order that a test has left in a file. */
import { existsSync, readFileSync, rmSync, writeSync } from 'node:fs';
import type { DiskOrder } from './fault.ts';
import type { WriteListener } from './write-calls.ts';

export function obeyDiskOrders(orderFile: string): WriteListener {
  const seen = new Map<string, number>();
  return ({ path, data, writeInstead }) => {
    const order = readOrder(orderFile);
    if (order === undefined || !path.includes(order.path)) return;
    const bytes = Buffer.from(data);
    if (!bytes.includes(order.containing ?? '')) return;
    const count = (seen.get(order.id) ?? 0) + 1;
    seen.set(order.id, count);
    if (count <= (order.skip ?? 0)) return;

    writeInstead(bytes.subarray(0, Math.floor(bytes.length * (order.written ?? 0.5))));
    writeSync(process.stderr.fd, `Disk fault ${order.id} hit ${path}\n`);
    if (order.effect === 'kill') {
      rmSync(orderFile);
      process.kill(process.pid, 'SIGKILL');
    }
    const details = { code: 'ENOSPC', errno: -28, syscall: 'write' };
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), details);
  };
}

function readOrder(file: string): DiskOrder | undefined {
  try {
    return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as DiskOrder) : undefined;
  } catch {
    // The test has just mended the disk.
    return undefined;
  }
}
