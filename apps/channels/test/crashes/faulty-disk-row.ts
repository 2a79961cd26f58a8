/**
 * A row that makes chosen writes of the host hang or fail, as a bad disk would.
 * Each ledger and each session log is caught by itself, so one kill finds every bot at its own point.
 */
import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';

export const inject = ['storageDomain', 'sessionPersistence'];

const never = () => new Promise(() => undefined);

/** `subject` is a binding or a session. Traps are read for each write, so they can be set while the host is down too. */
async function guard(subject, kinds, written, write) {
  const trap = JSON.parse(readFileSync('traps.json', { encoding: 'utf8', flag: 'a+' }) || '{}')[subject];
  const kind = kinds.find((each) => trap?.[each] && runInThisContext(trap[each])(...written));
  if (kind === undefined) return write();
  if (kind === 'hangAfter') await write();
  process.stdout.write(`Trap ${trap.id} caught ${subject}\n`);
  if (kind === 'fail') throw new Error('ENOSPC: no space left on device');
  return never();
}

function guardLedgers(table) {
  const put = table.put.bind(table);
  table.put = (key, record) => {
    const written = [record.value, table.get(key)?.value, key];
    return guard(record.value.bindingId, ['fail', 'hangBefore', 'hangAfter'], written, () =>
      put(key, record),
    );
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
    guard(header.id, ['hangLog'], [events], () => append(header, events, ...rest));
}
