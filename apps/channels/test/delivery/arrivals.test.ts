import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '@dsh-tack/testkit';
import { Arrivals } from '../../src/delivery/arrivals.ts';
import { quarantineSends, startSending } from '../../src/delivery/outbox.ts';
import { LedgerFile } from '../../src/ledger/ledger-file.ts';
import { emptyLedger } from '../../src/ledger/ledger.ts';
import { plain } from '../../src/rendering/rich-text.ts';

test.each([
  ['sent', {}, []],
  ['sent', { doubtSince: 1 }, []],
  ['unsent', {}, ['pending']],
  ['parked', {}, ['pending']],
  ['unsent', { kind: 'file' }, []],
  ['unsent', { doubtSince: 1 }, ['in doubt']],
  ['uncertain', {}, ['in doubt']],
])('a send that is %s when DSH quits, of a part with %j, leaves %j', async (outcome, more, expected) => {
  const home = await scratchFolder();
  const arrivals = new Arrivals(
    {
      get:
        () =>
        (...names) =>
          join(home, ...names),
    },
    'telegram:1',
  );
  const part = {
    id: 'a:0',
    chat: { id: '1' },
    kind: 'reply',
    state: 'pending',
    content: plain('Hi'),
    ...more,
  };
  const ledger = new LedgerFile({ ...emptyLedger(0), outbox: [part] }, async () => undefined);
  await ledger.update(startSending(part, 2));
  await arrivals.note(part, { outcome });

  await arrivals.settleIn(ledger);
  await ledger.update(quarantineSends());
  expect(ledger.current.outbox.map(({ state, doubtSince }) => (doubtSince ? 'in doubt' : state))).toEqual(
    expected,
  );
});
