/** For `node --import`: holds a host to loopback, traces it for the audit, and lets a test break its disk. */
import { obeyDiskOrders } from '../disk/faulty-writes.ts';
import { onEachWrite } from '../disk/write-calls.ts';
import { refuseBeyondLoopback } from './loopback.ts';
import { traceInto } from './trace.ts';

refuseBeyondLoopback((host) => process.stderr.write(`Refused a connection beyond loopback: ${host}\n`));

const { TESTKIT_DISK_ORDER, TESTKIT_TRACE, DSH_HOME = '' } = process.env;
const listeners = [
  ...(TESTKIT_TRACE === undefined ? [] : [traceInto(TESTKIT_TRACE, DSH_HOME)]),
  ...(TESTKIT_DISK_ORDER === undefined ? [] : [obeyDiskOrders(TESTKIT_DISK_ORDER)]),
];
if (listeners.length > 0) await onEachWrite((write) => listeners.forEach((listener) => listener(write)));
