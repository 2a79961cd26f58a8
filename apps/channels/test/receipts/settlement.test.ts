import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { emptyLedger, ledgerSchema, together } from '../../src/ledger/ledger.ts';
import { Fates } from '../../src/receipts/fates.ts';
import { admit, enqueue, record } from '../../src/receipts/receipts.ts';
import { settlementOf } from '../../src/receipts/settlement.ts';
import { plain } from '../../src/rendering/rich-text.ts';

const receiptOf = (id, state = 'admitted') => ({
  id,
  senderId: '1',
  chat: { id: '1' },
  sessionId: 's',
  state,
  content: { text: id, attachments: [] },
  at: 0,
});
const splice = (data) => ({ type: 'agent/inbox/spliced', data: { start: 0, inserted: [], ...data } });
const insert = (id, target = 'next-turn', start = 0) =>
  splice({
    target,
    start,
    inserted: [{ id, content: [], source: { kind: id === 'context' ? 'plugin' : 'user' } }],
  });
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

async function outcome(events, receipts = [receiptOf('a')]) {
  const ledger = (await changeFor(receipts, events))({ ...emptyLedger(0), receipts });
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
  ['failed', [...running, end('error', { error: { message: 'No credit' } })], ['errored', has('No credit')]],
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
])('a task that is %s', async (_, events, expected) => {
  expect(await outcome(events)).toEqual(expected);
});

test('a task that never reached the log is queued again', async () => {
  expect(await outcome([], [receiptOf('a', 'recorded')])).toEqual(['queued']);
});

test('injected context does not own a turn, and two tasks in one turn get one reply', async () => {
  const events = [
    ...[insert('context', 'next-step'), insert('a'), begin, claim('next-step'), claim()],
    ...[insert('b', 'next-step'), claim('next-step'), say('Both'), end('completed')],
  ];
  expect(await outcome(events, [receiptOf('a'), receiptOf('b')])).toEqual(['', 'Both']);
});

test('however admission, settlement and recovery interleave or repeat, the reply is queued once', async () => {
  const receipt = receiptOf('a', 'recorded');
  const settled = await changeFor([receipt], [...running, say('Hi'), end('completed')]);
  const steps = fc.array(fc.constantFrom(admit(receipt), settled));
  await fc.assert(
    fc.property(steps, steps, (before, after) => {
      const ledger = ledgerSchema.parse(
        together(enqueue(receipt), record(receipt, 's'), ...before, settled, ...after)(emptyLedger(0)),
      );
      expect(ledger).toMatchObject({
        receipts: [],
        outbox: [{ id: 'a:0' }],
      });
    }),
  );
});

test('a turn is unprompted only if it took nothing that a person wrote', () => {
  const unprompted = (...events) => {
    const fates = new Fates();
    for (const event of [...events, say('Hi'), end('completed')]) fates.read(event);
    return fates.takeUnprompted().length;
  };
  expect(unprompted(insert('context'), begin, claim())).toBe(1);
  expect(unprompted(insert('context', 'next-step'), insert('web'), begin, claim('next-step'), claim())).toBe(
    0,
  );
  expect(unprompted(insert('context'), begin, claim(), insert('web', 'next-step'), claim('next-step'))).toBe(
    0,
  );
});
