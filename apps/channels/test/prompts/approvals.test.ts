import { expect, jest, test } from '@jest/globals';
import { Secret } from '@dsh-tack/credentials';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { openChat } from './chat.ts';

const LS = { command: 'ls' };
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));

test.each([
  ['yes CODE', 'allowed-once'],
  ['  CODE   Yes. ', 'allowed-once'],
  ['“yes CODE”', 'allowed-once'],
  ['okCODE', 'allowed-once'],
  ['同意CODE。', 'allowed-once'],
  ['CODE，好的！', 'allowed-once'],
  ['👍🏽 CODE', 'allowed-once'],
  ['NO CODE', 'rejected'],
  ['不同意\u3000CODE', 'rejected'],
])('the reply %j gives %s, and is late the second time', async (form, outcome) => {
  const spellings = [
    (code) => form.replace('CODE', code),
    (code) => form.replace('CODE', code.replace('Z', 'z ')),
    (code) => form.replace('CODE', code.slice(1)),
    (code) => form.replace('CODE', fullWidth(code)),
  ];
  for (const spell of spellings) {
    const chat = openChat({ buttons: 0 });
    const result = chat.approve(LS);
    const code = await chat.code();
    expect([await chat.write(spell(code)), await result]).toEqual(['taken', outcome]);
    expect(await chat.write(spell(code))).toContain('no longer open');
    expect(await openChat().write(spell(code))).toContain('no longer open');
    expect([chat.attempts.length, chat.pauses]).toEqual([1, 0]);
  }
});

test.each([
  'yes',
  '10001',
  'use port 54321',
  'quiz 12345',
  'fix Z48213',
  'Z48213 fails to build, find out why',
  'move the camera to z 10000',
  '查一下订单Z48213',
  'Z48213为什么失败',
  'Z123456 is the order',
  'The log has a line about the job Z12345 that I cannot make sense of. Look into it.',
])('with nothing open, %j is a task', async (text) => {
  expect(await openChat().write(text)).toBe('task');
});

test('nothing but a clear yes that names the request, from its sender in its chat, allows it', async () => {
  const chat = openChat();
  const result = chat.approve(LS);
  const code = await chat.code();
  expect(chat.pauses).toBe(1);
  expect(await chat.write('yes')).toContain(code);
  for (const text of [code, `yes? ${code}`, `yes ${code} but not now`, `yes no ${code}`])
    expect(await chat.write(text)).toContain('not taken');
  expect(await chat.write(`yes ${code}`, { attachments: [{}] })).toContain('only be text');
  expect(await chat.write(`yes ${code}`, { senderId: 'bob' })).toContain('Only the person');
  expect(await chat.write(`yes ${code}`, { chat: { id: 'chat', thread: '1' } })).toContain('no longer open');
  expect(await chat.write('also update the docs')).toBe('task');
  expect(await chat.write('why this?', { quote: chat.shown[0].text })).toBe('task');
  expect(await chat.tap('Allow', { senderId: 'eve' })).toContain('Only the person');
  expect(await chat.tap('Allow', { chat: { id: 'other' } })).toContain('no longer open');
  expect(await chat.tap('Allow', { data: 'made up' })).toContain('no longer open');
  chat.owners = undefined;
  expect(await chat.tap('Allow')).toContain('Only the person');
  chat.owners = ['ann'];

  expect(await chat.write('yes', { quote: chat.shown[0].text })).toBe('taken');
  expect(await result).toBe('allowed-once');
});

test('any present owner answers for a turn that nobody prompted', async () => {
  const chat = openChat({ turn: {} });
  const result = chat.approve(LS);
  await chat.code();
  expect(await chat.tap('Allow', { senderId: 'eve' })).toContain('Only the person');
  expect([await chat.tap('Allow', { senderId: 'bob' }), await result]).toEqual(['Allowed.', 'allowed-once']);
});

test('parallel requests do not mix, and each takes its own answer', async () => {
  const chat = openChat();
  const results = ['a', 'b'].map((letter) => chat.approve({ command: `${letter}#`.repeat(1500) }));
  const second = await chat.code(2);
  expect(chat.shown.map(({ text }) => /(\w)#/.exec(text)[1]).join('')).toBe('aabb');
  const bothCodes = await chat.write('no');
  expect(bothCodes).toContain(second);
  expect(await chat.write('yes', { quote: bothCodes })).toBe(bothCodes);
  await chat.write(`yes ${second}`);
  expect([await results[1], chat.pauses]).toEqual(['allowed-once', 1]);
  expect([await chat.write('No.'), await results[0]]).toEqual(['taken', 'rejected']);
});

test('a request expires, and the chat is told', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] });
  afterTest(() => jest.useRealTimers());
  const chat = openChat();
  const result = chat.approve(LS);
  await jest.advanceTimersByTimeAsync(30 * 60_000 - 1);
  expect(chat.shown[0].buttons).toHaveLength(2);
  await jest.advanceTimersByTimeAsync(1);
  expect(await result).toBe('rejected');
  expect(chat.shown).toEqual([{ text: expect.stringContaining('in time'), spans: expect.anything() }]);
  await chat.ledger.update();
  expect(chat.notices()).toEqual([expect.stringContaining('use bash was rejected')]);
  expect(await chat.tap('Allow')).toContain('no longer open');
  expect(jest.getTimerCount()).toBe(0);
});

test('the end of its turn rejects a request', async () => {
  const chat = openChat();
  const result = chat.approve(LS);
  await chat.code();
  chat.endTurn();
  expect([await chat.tap('Allow'), await result]).toEqual([expect.stringContaining('stopped'), 'rejected']);
});

test('a request of a former owner is rejected unseen', async () => {
  const chat = openChat();
  chat.owners = ['bob'];
  expect([await chat.approve(LS), chat.attempts]).toEqual(['rejected', []]);
});

test('every argument is shown as it is, less secrets, with what a screen would hide spelled out', async () => {
  const token = new Secret('s3cr3t-t0ken-value').reveal();
  const chat = openChat();
  void chat.approve(
    {
      command: `echo **a** \u202Eb\u200B\r\u00A0${token}${' '.repeat(200)}c${'\n'.repeat(50)}rm x`,
      'odd\nname': ' padded ',
      empty: '',
      nested: { list: [1] },
    },
    { reason: 'Trust\u202E me 👩‍💻' },
  );
  await chat.code();
  const [{ text, spans }] = chat.shown;
  const code = spans
    .filter(({ style }) => /^code/.test(style))
    .map(({ start, end }) => text.slice(start, end));
  expect(code).toEqual([
    'echo **a** ⟨U+202E⟩b⟨U+200B⟩⟨U+000D⟩⟨U+00A0⟩[redacted]⟨200 blanks⟩c\n⟨49 empty lines⟩\nrm x',
    '" padded "',
    '""',
    '{\n  "list": [\n    1\n  ]\n}',
  ]);
  expect(text).toContain('"odd\\nname":');
  expect(text).toContain('Reason: Trust⟨U+202E⟩ me 👩‍💻');
});

test('a long request is split with nothing left out, and its buttons come last', async () => {
  const chat = openChat();
  void chat.approve({ command: `${'😀'.repeat(6000)}; rm x` });
  await chat.code();
  expect(chat.shown.map(({ text }) => text).join('')).toContain(`${'😀'.repeat(6000)}; rm x`);
  expect(chat.shown.findIndex(({ buttons }) => buttons)).toBe(chat.shown.length - 1);
  await chat.tap('Allow');
  await eventually(() => expect(chat.shown.at(-1).text).toMatch(/😀; rm x\n\nAllowed\.$/));
});

test.each([
  ['is too long', { command: 'x'.repeat(1_000_000) }, {}, 'is cut'],
  ['has no known arguments', LS, { callId: 'unknown' }, 'cannot be shown'],
  ['dresses a command as a secret', { command: 'curl https://me:$(reboot)@example.com' }, {}, 'left out'],
])('a request that %s can only be rejected in the chat', async (_name, args, more, why) => {
  const chat = openChat();
  const result = chat.approve(args, more);
  const code = await chat.code();
  expect(chat.shown).toMatchObject([{ text: expect.stringContaining(why), buttons: [{ label: 'Reject' }] }]);
  expect(await chat.write(`yes ${code}`)).toContain('web page');
  expect([await chat.write(`no ${code}`), await result]).toEqual(['taken', 'rejected']);
});

test('a request of over 50,000 characters can only be rejected, however short it would look', async () => {
  const chat = openChat();
  void chat.approve({ command: `ls${' '.repeat(50_000)}; rm -r .` });
  await chat.code();
  expect(chat.shown).toMatchObject([
    { text: expect.stringContaining('too long'), buttons: [{ label: 'Reject' }] },
  ]);
});
