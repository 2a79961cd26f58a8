import { afterEach, expect, jest, test } from '@jest/globals';
import { lastExchangeIn, needsOf, newTokensIn, promptIn } from '../../src/auto/conversation.ts';
import { WarmCaches } from '../../src/auto/warm-caches.ts';

const message = (role, kind, text) => ({
  id: text,
  role,
  source: { kind },
  content: [{ type: 'text', text }],
});
const prompt = (text) => message('user', 'user', text);
const reply = (text) => message('assistant', 'model', text);

afterEach(() => {
  jest.useRealTimers();
});

test('the task is every unanswered prompt, without the context that the host adds', () => {
  const messages = [
    prompt('Old'),
    reply('Done'),
    prompt('Port it'),
    message('user', 'plugin', 'Rules'),
    prompt('hi'),
  ];
  expect(promptIn(messages)).toEqual({ text: 'Port it\nhi', hasImages: false });
  expect(lastExchangeIn(messages)).toEqual({ request: 'Old', reply: 'Done' });
});

test('an image in a tool result is a need, and Chinese counts for more than its length suggests', () => {
  const image = { type: 'image', attachment: { mediaType: 'image/webp' } };
  const result = {
    role: 'user',
    source: { kind: 'tool' },
    content: [{ type: 'tool-result', content: [image] }],
  };
  expect(needsOf({ messages: [result] }).imageTypes).toEqual(['image/webp']);
  expect(needsOf({ messages: [prompt('字'.repeat(1000))] }).promptTokens).toBeGreaterThan(800);
});

test('what the last request held is not new', () => {
  expect(newTokensIn([prompt('x'.repeat(7000)), reply('y'.repeat(35)), prompt('z'.repeat(35))])).toBe(28);
});

test('a cache is lost with time, and to another model, another account or a compaction', () => {
  jest.useFakeTimers();
  const [caches, turn, messages] = [
    new WarmCaches(),
    { session: 's', account: { id: 'a' } },
    [prompt('First')],
  ];
  caches.note(turn, 'm', messages);
  expect(caches.isWarm(turn, 'm', [...messages, reply('More')])).toBe(true);
  expect(caches.isWarm(turn, 'other', messages)).toBe(false);
  expect(caches.isWarm({ ...turn, account: { id: 'b' } }, 'm', messages)).toBe(false);
  expect(caches.isWarm(turn, 'm', [prompt('Summary')])).toBe(false);
  jest.advanceTimersByTime(5 * 60_000);
  expect(caches.isWarm(turn, 'm', messages)).toBe(false);
});
