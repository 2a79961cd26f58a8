import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { LedgerFile } from '../../src/ledger/ledger-file.ts';
import { emptyLedger } from '../../src/ledger/ledger.ts';
import { markSeen } from '../../src/receiving/seen.ts';

test('waiting changes share a write, and a failed write leaves no trace', async () => {
  const written = [];
  const first = Promise.withResolvers();
  const file = new LedgerFile(emptyLedger(0), async ({ seen }) => {
    if (written.push(seen) === 1) await first.promise;
  });
  const failing = file.update(markSeen('a'));
  await eventually(() => expect(written).toHaveLength(1));
  const waiting = [file.update(markSeen('b')), file.update(markSeen('c'))];
  expect(file.current.seen).toEqual([]);

  first.reject(new Error('Disk full'));
  await expect(failing).rejects.toMatchObject({ problem: { code: 'not-saved', detail: 'Disk full' } });
  await Promise.all(waiting);
  await file.update((ledger) => ledger);
  expect(written).toEqual([['a'], ['b', 'c']]);
  expect(file.current.seen).toEqual(['b', 'c']);
});
