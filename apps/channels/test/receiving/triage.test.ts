import { expect, test } from '@jest/globals';
import { commandIn } from '../../src/commands/parse.ts';
import { emptyLedger, together } from '../../src/ledger/ledger.ts';
import { markSeen } from '../../src/receiving/seen.ts';
import { triage } from '../../src/receiving/triage.ts';

const DAY = 86_400_000;
const chat = { id: '1' };

function verdictOn(fields, { rules, ledger } = {}) {
  const message = {
    key: 'k',
    chat,
    senderId: '1',
    sentAt: DAY,
    text: 'fix it',
    attachments: [],
    isAddressed: true,
    ...fields,
  };
  const isPairingCode = (text) => text === 'CODE';
  const { action, notice } = triage(
    message,
    { owners: ['1'], destinations: [], isPairingCode, now: DAY, ...rules },
    { ...emptyLedger(DAY), ...ledger },
  );
  return notice ?? action;
}

const listing = (...destinations) => ({ rules: { destinations } });
const topic = { chat: { id: '-5', thread: '7' } };
const full = { ledger: { outbox: Array(500).fill({}) } };
const busy = { ledger: { receipts: Array(100).fill({ state: 'admitted', chat }) } };
const flooded = { ledger: { receipts: Array(200).fill({ state: 'queued', chat }) } };

test.each([
  [{}, {}, 'task'],
  [{ text: '/stop' }, {}, 'command'],
  [{}, { ledger: { seen: ['k'] } }, 'ignore'],
  [{ sentAt: DAY - 1 }, {}, 'too-old'],
  [{}, { rules: { now: 2 * DAY + 1 } }, 'hold'],
  [{ senderId: '11', text: '/stop' }, {}, 'stranger'],
  [{ senderId: '11', text: 'CODE', sentAt: 0 }, {}, 'pair'],
  [{ senderId: '11', text: 'CODE' }, listing('2'), 'elsewhere'],
  [{ isAddressed: false }, {}, 'ignore'],
  [{ isAddressed: false }, listing('1'), 'task'],
  [topic, listing('-5'), 'task'],
  [topic, listing('-5/7'), 'task'],
  [topic, listing('-5/8', '7'), 'elsewhere'],
  [{ quote: 'x'.repeat(50_000) }, {}, 'over 50,000 characters'],
  [{}, full, 'too many are unfinished'],
  [{ text: '/new fix it' }, full, 'too many are unfinished'],
  [{ text: '/retry' }, full, 'command'],
  [{}, busy, '100 are waiting'],
  [topic, busy, 'task'],
  [{ text: '/status' }, busy, 'command'],
  [{ text: '/status' }, flooded, 'are waiting'],
  [{ text: '/stop' }, flooded, 'command'],
  [{ attachments: Array(2000).fill({ kind: 'file', ref: 'x'.repeat(30) }) }, {}, 'too many attachments'],
])('case %#', (fields, state, expected) => {
  expect(verdictOn(fields, state)).toContain(expected);
});

test.each([
  ['/STOP now', { name: 'stop', rest: 'now' }],
  [' ／Stop。', { name: 'stop', rest: '' }],
  ['/new\nfix it ', { name: 'new', rest: 'fix it' }],
  ['/new/file.ts is broken', undefined],
  ['/new.ts is broken', undefined],
  ['/stopwatch', undefined],
  ['please /stop', undefined],
])('%j', (text, expected) => {
  expect(commandIn(text)).toEqual(expected);
});

test('only the latest keys are remembered', () => {
  const { seen } = together(...Array.from({ length: 1000 }, (_, key) => markSeen(`${key}`)))(emptyLedger(0));
  expect([seen.length, seen.at(-1)]).toEqual([500, '999']);
});
