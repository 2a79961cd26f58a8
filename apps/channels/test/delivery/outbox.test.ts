import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import {
  finishSending,
  giveUp,
  isSafeToSend,
  quarantineSends,
  queueReply,
  startSending,
  unpark,
} from '../../src/delivery/outbox.ts';
import { emptyLedger, ledgerSchema } from '../../src/ledger/ledger.ts';
import { plain } from '../../src/rendering/rich-text.ts';

const chat = { id: '1' };

const attempt = fc.record({
  afterMs: fc.constantFrom(0, 1000, 70_000, 130_000),
  outcome: fc.constantFrom('sent', 'unsent', 'parked', 'failed', 'uncertain', 'crash'),
  arrivesIfInDoubt: fc.boolean(),
});

test('whatever the platform answers and whenever DSH dies, a part shows once, or not at all and is on record', async () => {
  await fc.assert(
    fc.property(fc.constantFrom(0, 120_000), fc.array(attempt), (windowMs, attempts) => {
      let ledger = queueReply('reply', { chat }, [plain('Hi')])(emptyLedger(0));
      let now = 0;
      const arrivals = [];
      const stored = () => ledger.outbox.find(({ kind }) => kind === 'reply');

      for (const { afterMs, outcome, arrivesIfInDoubt } of attempts) {
        now += afterMs;
        ledger = ledgerSchema.parse(unpark(chat)(ledger));
        const part = stored();
        if (part?.state !== 'pending') break;
        if (!isSafeToSend(part, windowMs, now)) {
          ledger = giveUp(part, 'uncertain', '')(ledger);
          break;
        }
        ledger = startSending(part, now)(ledger);
        const arrives = outcome === 'sent' || (['uncertain', 'crash'].includes(outcome) && arrivesIfInDoubt);
        if (arrives && !arrivals.some((at) => now < at + windowMs)) arrivals.push(now);
        const result = { outcome, reason: 'why', retryAfterMs: 0 };
        ledger = (outcome === 'crash' ? quarantineSends() : finishSending(part, result, now))(ledger);
      }

      expect(arrivals.length).toBeLessThanOrEqual(1);
      if (arrivals.length === 0) expect(stored()).toBeDefined();
      else expect(stored()?.state).not.toBe('failed');
    }),
    { numRuns: 500 },
  );
});

test('a clock that went back does not reopen the window', () => {
  expect(isSafeToSend({ doubtSince: 5000 }, 120_000, 4000)).toBe(false);
});
