import { expect, test } from '@jest/globals';
import { emptyLedger } from '../../src/ledger/ledger.ts';
import { inboundOf } from '../../src/platforms/telegram/messages.ts';
import { triage } from '../../src/receiving/triage.ts';

function verdictOn(fields, ledger = {}) {
  const message = { message_id: 5, date: 100, chat: { id: 1 }, from: { id: 1, is_bot: false }, ...fields };
  const inbound = inboundOf(message, 'our_bot');
  return inbound && triage(inbound, ['1'], { ...emptyLedger(100_000), ...ledger });
}

const answer = (words) => ({ action: 'answer', notice: expect.stringContaining(words) });

test.each([
  [{ text: 'fix it' }, { action: 'task', text: 'fix it' }],
  [{ text: '/new/file.ts is broken' }, { action: 'task', text: '/new/file.ts is broken' }],
  [{ text: '/stopwatch' }, { action: 'task', text: '/stopwatch' }],
  [{ text: '/STOP@OUR_BOT now' }, { action: 'stop' }],
  [{ text: '/new@our_bot\nfix it' }, { action: 'new', text: 'fix it' }],
  [{ text: '/start abc' }, answer('Send a task')],
  [{ voice: {} }, answer('attachments')],
  [{ document: {}, caption: '/stop' }, answer('attachments')],
  [{ text: 'fix it', date: 99 }, { action: 'too-old' }],
  [{ text: '/stop', from: { id: 11 } }, { action: 'stranger' }],
  [{ text: '/deploy@other_bot' }, undefined],
  [{ text: 'fix it', from: { id: 1, is_bot: true } }, undefined],
  [{ text: 'fix it', from: undefined }, undefined],
  [{ forum_topic_created: { name: 'Ideas' } }, undefined],
])('%j', (fields, expected) => {
  expect(verdictOn(fields)).toEqual(expected);
});

test('a repeat is ignored, and a full ledger declines tasks but still obeys commands', () => {
  expect(verdictOn({ text: 'fix it' }, { seen: ['1:5'] })).toEqual({ action: 'repeat' });
  const full = { receipts: Array(500).fill({}) };
  expect(verdictOn({ text: 'fix it' }, full)).toEqual(answer('too many'));
  expect(verdictOn({ text: '/stop' }, full)).toEqual({ action: 'stop' });
});

test('a chain of replies outside a forum is not a topic', () => {
  const message = {
    message_id: 5,
    date: 1,
    chat: { id: -1 },
    from: { id: 1 },
    text: 'a',
    message_thread_id: 3,
  };
  expect(inboundOf(message, 'our_bot').chat).toEqual({ id: '-1' });
});
