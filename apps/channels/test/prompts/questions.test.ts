import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { questionCard } from '../../src/prompts/question-card.ts';
import { openChat } from './chat.ts';
import { COLOUR } from './scripts.ts';

const asking = (labels, more = {}) => ({ ...COLOUR, options: labels.map((label) => ({ label })), ...more });
const ONE = asking(['Red (Recommended)', 'Dark blue', 'Black and white']);
const MANY = { ...ONE, multiSelect: true };
const CORES = asking(['4 cores', '2 cores', '1 core']);
const PLAN = asking(['Keep planning', 'Approve'], {
  detail: '# The plan',
  intent: { kind: 'plan-review', approve: 'Approve' },
});
const read = (question, text) => questionCard(question, 0, [question]).read(text);

test.each([
  ['２。', ['Dark blue'], undefined, ONE],
  ['red.', ['Red (Recommended)'], undefined, ONE],
  ['2. Dark blue', ['Dark blue'], undefined, ONE],
  ['2, but matt', [], 'Dark blue, but matt', ONE],
  ['2,000 of each', [], '2,000 of each', ONE],
  ['2 shades of green', [], '2 shades of green', ONE],
  ['3、1 1', ['Black and white', 'Red (Recommended)'], undefined, MANY],
  ['1 and 2', ['Red (Recommended)', 'Dark blue'], undefined, MANY],
  ['dark blue，black and white', ['Dark blue', 'Black and white'], undefined, MANY],
  ['1, 2, and teal too', ['Red (Recommended)', 'Dark blue'], 'and teal too', MANY],
  ['2', [], '2', CORES],
  ['b', ['2 cores'], undefined, CORES],
  ['c', ['C'], undefined, asking(['C', 'Python 3', 'Go'])],
  ['C++', [], 'C++', CORES],
  ['7', [], '7', asking([])],
  ['是', ['Approve'], undefined, PLAN],
  ['no', ['Keep planning'], undefined, PLAN],
  ['yes, but skip step 2', [], 'yes, but skip step 2', PLAN],
])('%j selects %j with the words %j', (text, selected, custom, question) => {
  expect(read(question, text)).toEqual({ kind: 'answer', selected, custom });
});

test.each(['', '4', '1 2', '1, 9'])('%j is no answer to a single choice', (text) => {
  expect(read(ONE, text)).toBeUndefined();
});

test('whatever is typed, the answer is one that the host accepts', async () => {
  const words = fc.constantFrom('1', '2', 'a', 'B', 'yes', ',', ' ', '、', '.', '\n', 'Red');
  const text = fc.array(words, { maxLength: 6 }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.property(fc.array(text), fc.boolean(), text, (labels, multiSelect, typed) => {
      const { selected = [], custom } = read(asking(labels, { multiSelect }), typed.trim()) ?? {};
      expect(labels).toEqual(expect.arrayContaining(selected));
      expect(new Set(selected).size).toBe(selected.length);
      expect(custom?.trim()).not.toBe('');
      expect(multiSelect || selected.length + Number(custom !== undefined) <= 1).toBe(true);
    }),
    { numRuns: 2000 },
  );
});

test('an option without a button is listed, and can be typed', async () => {
  const chat = openChat({ buttons: 2 });
  const answers = chat.question([ONE, MANY]);
  await chat.code();
  expect(chat.shown[0]).toMatchObject({ text: expect.stringContaining('3. Black'), buttons: { length: 2 } });
  await chat.write('3');
  const code = await chat.code(2);
  expect(chat.shown[1].buttons).toBeUndefined();
  await chat.write(`${code}: 2 3`);
  expect(await answers).toMatchObject([{ selected: ['Black and white'] }, { selected: { length: 2 } }]);
});

test('a second tap takes a choice back', async () => {
  const chat = openChat();
  const answers = chat.question([asking(['Red', 'Blue'], { multiSelect: true })]);
  await chat.code();
  await chat.tap('1. Red');
  expect(await chat.tap('2. Blue')).toBe('Chosen so far: Red, Blue');
  await chat.tap('1. Red');
  expect([await chat.tap('Done'), await answers]).toEqual([
    'Answered: Blue',
    [{ id: 'colour', selected: ['Blue'] }],
  ]);
});

test('a message without a code answers only the one question that its sender can have meant', async () => {
  const chat = openChat();
  const page = new AbortController();
  void chat.question([ONE], { signal: page.signal });
  const first = await chat.code();
  const earlier = { sentAt: Date.now() - 60_000 };
  expect(await chat.write('also update the docs', earlier)).toBe('task');
  expect(await chat.write('1', earlier)).toContain(first);
  expect(await chat.write('teal', { senderId: 'bob' })).toBe('task');

  const answers = chat.question([ONE]);
  const second = await chat.code(2);
  expect(await chat.write('teal')).toContain(`${first} or ${second}`);
  page.abort();
  await new Promise(setImmediate);
  expect(await chat.write('teal')).toContain(`(${second})`);
  expect(await chat.write(`${first} teal`)).toContain('no longer open');
  expect(await chat.write('.env, -5 ', { quote: chat.shown[1].text })).toBe('taken');
  expect(await answers).toEqual([{ id: 'colour', selected: [], custom: '.env, -5' }]);
});

test('approving a plan needs its code, and feedback does not', async () => {
  const chat = openChat();
  const answers = chat.question([PLAN]);
  const code = await chat.code();
  expect(chat.shown[0].text).toBe('The plan');
  for (const text of ['yes', '2', 'approve']) expect(await chat.write(text)).toContain(code);
  expect(await chat.write('1', { quote: 'An older question' })).toContain(code);
  await chat.write('Skip this', { quote: 'Run\nthe tests' });
  expect(await answers).toMatchObject([{ selected: [], custom: '> Run\n> the tests\n\nSkip this' }]);
});

test('a plan that does not fit can only be dismissed in the chat', async () => {
  const chat = openChat({ buttons: 0 });
  const answers = chat.question([{ ...PLAN, detail: 'Do it. '.repeat(2000) }]);
  const code = await chat.code();
  expect(chat.shown).toMatchObject([{}, { text: expect.stringContaining('is cut') }]);
  expect(await chat.write(`yes ${code}`)).toContain('web page');
  await chat.write('no');
  expect(await answers).toBe('ASK_CANCELLED');
});
