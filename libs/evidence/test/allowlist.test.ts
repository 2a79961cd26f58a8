import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { allow, allowlist } from '../src/index.ts';

const keep = allowlist({
  model: allow.name,
  outcome: allow.oneOf('ok', 'failed'),
  at: allow.time,
  cached: allow.flag,
  tokens: allowlist({ output: allow.count }),
});

test('only the listed fields are copied', () => {
  const event = {
    model: 'openai/gpt-oss:20b',
    outcome: 'ok',
    at: 0,
    cached: false,
    tokens: { output: 0, text: 'a reply' },
    prompt: 'fix the login',
  };
  expect(keep(event)).toEqual({
    model: 'openai/gpt-oss:20b',
    outcome: 'ok',
    at: '1970-01-01T00:00:00.000Z',
    cached: false,
    tokens: { output: 0 },
  });
});

test.each([
  'fix the login',
  'npm test',
  '/etc/passwd',
  './secret.txt',
  '~/notes',
  'C:\\work\\shop',
  'C:/work',
  'src/app/main.ts',
  'TOKEN=abc',
  'two\nlines',
  'x'.repeat(300),
])('%j is not a name', (text) => {
  expect(allow.name(text)).toBeNull();
});

test.each([-1, 1.5, NaN, Infinity, '3', 2 ** 53])('%j is not a count', (value) => {
  expect(allow.count(value)).toBeNull();
});

test('a sentence that happens to hold a number is not a time', () => {
  expect(allow.time('see ticket 12')).toBeNull();
});

test('no sentence gets through, wherever it is put', () => {
  const anything = fc.anything({
    values: [fc.constant('a private sentence')],
    key: fc.constantFrom('model', 'outcome', 'at', 'tokens', 'output', 'x'),
  });
  return fc.assert(
    fc.property(anything, (input) => void expect(JSON.stringify(keep(input))).not.toContain('private')),
  );
});
