import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { emptyLedger, ledgerSchema, together } from '../../src/ledger/ledger.ts';
import { Fates } from '../../src/receipts/fates.ts';
import { admit, markSeen, record } from '../../src/receipts/receipts.ts';
import { settlementOf } from '../../src/receipts/settlement.ts';
import { plain } from '../../src/rendering/rich-text.ts';

const receiptOf = (id, state = 'admitted') => ({
  id,
  key: id,
  chat: { id: '1' },
  sessionId: 's',
  state,
  excerpt: id,
  at: 0,
});
const splice = (data) => ({ type: 'agent/inbox/spliced', data: { start: 0, inserted: [], ...data } });
const insert = (id, target = 'next-turn', start = 0) => splice({ target, start, inserted: [{ id }] });
const claim = (target = 'next-turn', removedCount = 1) => splice({ target, removedCount });
const cancel = (start = 0) => splice({ target: 'next-turn', start, removedCount: 1, outcome: 'canceled' });
const begin = { type: 'turn/start', data: {} };
const end = (kind, more) => ({ type: 'turn/end', data: { reason: { kind, ...more } } });
const say = (text, ...more) => ({
  type: 'assistant/message',
  data: { message: { content: [{ type: 'text', text }, ...more] } },
});
const call = { type: 'tool-call' };
const running = [insert('a'), begin, claim()];

function changeFor(receipts, events) {
  const fates = new Fates();
  for (const { id } of receipts) fates.follow(id);
  for (const event of events) fates.read(event);
  return settlementOf(receipts, fates.take(), (text) => [plain(text)]);
}

function outcome(events, receipts = [receiptOf('a')]) {
  const ledger = changeFor(receipts, events)({ ...emptyLedger(0), receipts });
  return [
    ledger.receipts.map(({ state }) => state).join(),
    ...ledger.outbox.map(({ content }) => content.text),
  ];
}

const has = expect.stringContaining;

test.each([
  ['answered', [...running, say('Looking', call), say('Hi'), end('completed')], ['', 'Hi']],
  ['answered only beside a tool call', [...running, say('Hi', call), say(' '), end('completed')], ['', 'Hi']],
  ['answered with nothing', [...running, end('completed')], ['', has('without a written reply')]],
  ['cut short', [...running, say('Hi'), end('max-tokens')], ['', 'Hi', has('length limit')]],
  [
    'too long',
    [...running, say('x'.repeat(100_001)), end('completed')],
    ['', 'x'.repeat(100_000), has('too long')],
  ],
  ['failed', [...running, end('error', { error: { message: 'No credit' } })], ['', has('No credit')]],
  ['blocked', [...running, end('blocked')], ['', has('did not let')]],
  ['stopped', [...running, end('aborted', { reason: { kind: 'user' } })], ['', has('was stopped')]],
  [
    'disposed',
    [...running, end('aborted', { reason: { kind: 'disposed' } })],
    ['interrupted', has('interrupted')],
  ],
  ['still open', [...running, say('Looking', call)], ['interrupted', has('interrupted')]],
  ['repaired', [...running, say('Hi'), end('interrupted')], ['interrupted', 'Hi', has('interrupted')]],
  ['waiting', [insert('a')], ['held', has('not run')]],
  [
    'waiting behind another',
    [insert('web'), insert('a', 'next-turn', 1), begin, claim(), say('Web')],
    ['held', has('not run')],
  ],
  [
    'cancelled in a turn',
    [insert('web'), insert('a', 'next-turn', 1), begin, claim(), cancel()],
    ['held', has('not run')],
  ],
  ['missing from its log', [], ['interrupted', has('interrupted')]],
  [
    'followed by a web turn',
    [...running, say('Hi'), end('completed'), begin, say('Web'), end('completed')],
    ['', 'Hi'],
  ],
])('a task that is %s', (_, events, expected) => {
  expect(outcome(events)).toEqual(expected);
});

test('a task that never reached the log is left for the platform to offer again', () => {
  expect(outcome([], [receiptOf('a', 'recorded')])).toEqual(['recorded']);
});

test('injected context does not own a turn, and two tasks in one turn get one reply', () => {
  const events = [
    ...[insert('context', 'next-step'), insert('a'), begin, claim('next-step'), claim()],
    ...[insert('b', 'next-step'), claim('next-step'), say('Both'), end('completed')],
  ];
  expect(outcome(events, [receiptOf('a'), receiptOf('b')])).toEqual(['', 'Both']);
});

test('however admission, settlement and recovery interleave or repeat, the reply is queued once', async () => {
  const receipt = receiptOf('a', 'recorded');
  const settled = changeFor([receipt], [...running, say('Hi'), end('completed')]);
  const steps = fc.array(fc.constantFrom(admit(receipt), settled, markSeen('other')));
  await fc.assert(
    fc.property(steps, steps, (before, after) => {
      const ledger = ledgerSchema.parse(
        together(record(receipt), ...before, settled, ...after)(emptyLedger(0)),
      );
      expect(ledger).toMatchObject({
        receipts: [],
        outbox: [{ id: 'a:0' }],
        seen: expect.arrayContaining(['a']),
      });
    }),
  );
});

test('only the latest keys are remembered', () => {
  const { seen } = together(...Array.from({ length: 1000 }, (_, key) => markSeen(`${key}`)))(emptyLedger(0));
  expect([seen.length, seen.at(-1)]).toEqual([300, '999']);
});
