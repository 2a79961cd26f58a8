/**
 * A row that makes chosen writes of the host hang or fail, as a bad disk would.
 * Each ledger and each session log is caught by itself, so one kill finds every platform at the same point.
 */
import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';

export const inject = ['storageDomain', 'sessionPersistence'];

const never = () => new Promise(() => undefined);

/** The trap is read for each write, so it can be set while the host is down too. See `setTrap`. */
async function guard(kind, subject, written, write) {
  const trap = JSON.parse(readFileSync('trap.json', { encoding: 'utf8', flag: 'a+' }) || '{}');
  if (!trap[kind] || !runInThisContext(trap[kind])(...written)) return write();
  if (kind === 'hangAfter') await write();
  process.stdout.write(`Trap ${trap.id} caught ${subject}\n`);
  if (kind === 'fail') throw new Error('ENOSPC: no space left on device');
  return never();
}

function guardLedgers(table) {
  const put = table.put.bind(table);
  table.put = (key, record) => {
    const guarded = (write, kind) => () =>
      guard(kind, key, [record.value, table.get(key)?.value, key], write);
    return ['hangAfter', 'hangBefore', 'fail'].reduce(guarded, () => put(key, record))();
  };
}

export function apply({ storageDomain, sessionPersistence }) {
  const open = storageDomain.open.bind(storageDomain);
  storageDomain.open = async (spec) => {
    const domain = await open(spec);
    if (spec.name === 'dsh_channels') guardLedgers(domain.table('records'));
    return domain;
  };

  const append = sessionPersistence.appendBatch.bind(sessionPersistence);
  sessionPersistence.appendBatch = (header, events, ...rest) =>
    guard('hangLog', header.id, [events], () => append(header, events, ...rest));
}
