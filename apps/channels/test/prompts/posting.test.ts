import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { rememberReplyKey } from '../../src/delivery/recipients.ts';
import { CHAT, openChat } from './chat.ts';
import { codeIn, COLOUR } from './scripts.ts';

const LS = { command: 'ls' };
const UNDELIVERED = [expect.stringContaining('may not have reached you')];
const result = (outcome) => ({ outcome, reason: 'Test', retryAfterMs: 0 });
const settled = () => new Promise(setImmediate);

test.each([
  ['unsent', 0],
  ['uncertain', 60_000],
])('an %s send is repeated under its key, with a resend window of %d ms', async (outcome, resendWindowMs) => {
  const chat = openChat({ resendWindowMs });
  chat.results.push(result(outcome));
  void chat.approve(LS);
  await chat.code();
  expect(chat.attempts).toEqual([chat.attempts[1], chat.attempts[0]]);
  expect(chat.notices()).toEqual([]);
});

test('a request that may have arrived is not sent again, and can be answered if it did', async () => {
  const chat = openChat();
  chat.results.push(result('uncertain'));
  const outcome = chat.approve(LS);
  await eventually(() => expect(chat.notices()).toEqual(UNDELIVERED));
  expect(chat.attempts).toHaveLength(1);
  await chat.write(`yes ${codeIn(chat.attempts[0].content.text)}`);
  expect(await outcome).toBe('allowed-once');
});

test.each(['uncertain', 'failed'])(
  'after an %s part, the code and the buttons stay unsent',
  async (outcome) => {
    const chat = openChat();
    chat.results.push(result(outcome));
    void chat.approve({ command: 'x'.repeat(3000) });
    await eventually(() => expect(chat.notices()).toEqual(UNDELIVERED));
    expect(chat.attempts.map(({ buttons }) => buttons)).toEqual([undefined]);
  },
);

test('a parked question waits for the chat to write, and does not take that message for its answer', async () => {
  const chat = openChat({ buttons: 0 });
  chat.results.push(result('parked'));
  void chat.question([COLOUR]);
  await settled();
  expect(await chat.write('hello?')).toBe('task');
  expect(chat.attempts).toHaveLength(1);
  await chat.ledger.update(rememberReplyKey(CHAT, 'fresh'));
  await chat.code();
  expect(chat.attempts.map(({ to }) => to.replyKey)).toEqual([undefined, 'fresh']);
});

test.each(['unsent', 'parked'])('an %s request that has ended is never sent', async (outcome) => {
  const chat = openChat();
  const page = new AbortController();
  chat.results.push(result(outcome));
  void chat.approve({ command: 'first' }, { signal: page.signal });
  void chat.approve({ command: 'second' });
  await settled();
  page.abort();
  await chat.code(2);
  expect([chat.shown, chat.notices()]).toMatchObject([[{ text: expect.stringContaining('second') }], []]);
});

test('buttons that arrive after their request has ended are taken away, at the second try if need be', async () => {
  const chat = openChat();
  const send = Promise.withResolvers();
  chat.results.push(send.promise);
  chat.failedEdits = 1;
  const outcome = chat.approve(LS);
  await settled();
  chat.endTurn();
  await outcome;
  send.resolve();
  await eventually(() => expect(chat.shown[0].text).toContain('has stopped'));
  expect(chat.shown[0].buttons).toBeUndefined();
});
