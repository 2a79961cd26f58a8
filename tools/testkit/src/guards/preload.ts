/** For `node --import`: guards a child process, says on stderr what it refused, and lets a test break its disk. */
import { obeyDiskOrders } from '../disk/faulty-writes.ts';
import { refuseBeyondLoopback } from './loopback.ts';

refuseBeyondLoopback((host) => process.stderr.write(`Refused a connection beyond loopback: ${host}\n`));

const { TESTKIT_DISK_ORDER } = process.env;
if (TESTKIT_DISK_ORDER !== undefined) await obeyDiskOrders(TESTKIT_DISK_ORDER);
