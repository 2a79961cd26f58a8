import { format, inspect } from 'node:util';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { Authorization, isCredentialRef, readSecret, safeMessage, scrub, Secret } from '../src/index.ts';

const VALUE = 'plain/canary+value"1';
const GITHUB_TOKEN = `ghp_${'a1B2'.repeat(9)}`;
const TELEGRAM_TOKEN = `123456789:${'Ab-_9'.repeat(7)}`;

test('a secret prints as redacted in every way', () => {
  const secret = new Secret(VALUE);
  const holder = { secret, authorization: new Authorization(secret, 'https://api.example') };
  const printed = [
    `${secret}`,
    JSON.stringify(holder),
    inspect(holder, { showHidden: true, depth: null }),
    inspect(holder, { customInspect: false }),
    format('%s %o %j', secret, secret, secret),
    JSON.stringify(structuredClone(holder)),
  ];
  expect(printed.join()).not.toContain('canary');
  expect(secret.reveal()).toBe(VALUE);
});

test('a known secret is scrubbed however it is spelt', () => {
  new Secret(VALUE);
  const text = [VALUE, encodeURIComponent(VALUE), JSON.stringify(VALUE), btoa(VALUE)].join(' ');
  expect(scrub(text)).toBe('[redacted] [redacted] "[redacted]" [redacted]');
});

test('any secret is scrubbed from any surroundings', () => {
  return fc.assert(
    fc.property(fc.stringMatching(/^[!-Z]{12,40}$/), fc.string(), fc.string(), (value, before, after) => {
      new Secret(value);
      expect(scrub(before + value + after)).not.toContain(value);
    }),
  );
});

test.each([
  [`bad token ${GITHUB_TOKEN}.`, 'bad token [redacted].'],
  [
    `request to https://t.example/bot${TELEGRAM_TOKEN}/getMe`,
    'request to https://t.example/bot[redacted]/getMe',
  ],
  ['Bearer tid=abc;exp=17;sku=x', 'Bearer [redacted]'],
  ['via http://ada:hunter2@proxy.example:8080', 'via http://ada:[redacted]@proxy.example:8080'],
  ['via http://ada@corp:p@ss@proxy.example', 'via http://ada@corp:[redacted]@proxy.example'],
  ['{"url":"https://t.example","owners":["@ada"]}', '{"url":"https://t.example","owners":["@ada"]}'],
  ['http://127.0.0.1:8080/a@b at 12:30', 'http://127.0.0.1:8080/a@b at 12:30'],
])('a secret that was never held is known by its shape: %s', (text, scrubbed) => {
  expect(scrub(text)).toBe(scrubbed);
});

test('an error is reported with its causes and without its secrets', () => {
  const error = new Error('fetch failed', { cause: new Error(`no route to /bot${TELEGRAM_TOKEN}/getMe`) });
  expect(safeMessage(error)).toBe('fetch failed: no route to /bot[redacted]/getMe');
});

test('a host whose every address refuses is reported with a reason', () => {
  const cause = new AggregateError([new Error('connect ECONNREFUSED ::1:9'), new Error('another')]);
  expect(safeMessage(new Error('fetch failed', { cause }))).toBe('fetch failed: connect ECONNREFUSED ::1:9');
});

test('an error that is its own cause is reported once', () => {
  const error = new Error('loop');
  error.cause = error;
  expect(safeMessage(error)).toBe('loop');
});

test('a header is given to its own origin only', () => {
  const authorization = new Authorization(new Secret(VALUE), 'https://api.example/v3', 'token');
  expect(authorization.headerFor(new URL('https://api.example/user'))).toBe(`token ${VALUE}`);
  for (const other of [
    'http://api.example',
    'https://api.example:8443',
    'https://api.example.evil.example',
  ]) {
    expect(authorization.headerFor(new URL(other))).toBeUndefined();
  }
});

test.each(['http://api.example', 'http://127.0.0.1.evil.example', 'ftp://localhost'])(
  'a secret cannot be tied to %s',
  (address) => expect(() => new Authorization(new Secret(VALUE), address)).toThrow('unencrypted'),
);

test('a token is not accepted where its name belongs', () => {
  expect(['GITHUB_TOKEN', GITHUB_TOKEN, TELEGRAM_TOKEN, '1ST', ''].filter(isCredentialRef)).toEqual([
    'GITHUB_TOKEN',
  ]);
});

test('a known secret is scrubbed from a form, and from base64 whatever comes before it', async () => {
  await fc.assert(
    fc.property(fc.stringMatching(/^[!-~]{20,40}$/), fc.string(), fc.string(), (value, before, after) => {
      new Secret(value);
      expect(scrub(new URLSearchParams({ key: value }).toString())).toBe('key=[redacted]');
      const encoded = btoa(before + value + after);
      const left = scrub(encoded).replace('[redacted]', '');
      // Up to two bytes at each end share their characters with what is around them.
      expect((encoded.length - left.length) * 0.75).toBeGreaterThanOrEqual(value.length - 4);
    }),
  );
});

test('a token is read without the space and quotes around it', async () => {
  const space = fc.string({ unit: fc.constantFrom(' ', '\t', '\r\n', '\u00a0', '\ufeff'), maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(space, fc.constantFrom('', '"', "'"), space, async (before, quote, after) => {
      const value = before + quote + GITHUB_TOKEN + quote + after;
      const { secret } = await readSecret({ get: () => ({ resolve: async () => ({ value }) }) }, 'TOKEN');
      expect(secret.reveal()).toBe(GITHUB_TOKEN);
    }),
  );
});

test('a token makes a valid header, or is refused with the cause', async () => {
  const url = new URL('https://api.example');
  await fc.assert(
    fc.property(fc.constantFrom('\n', '\0', '\u200b', '…', '“', ';', '='), (inside) => {
      const send = () =>
        new Headers({ a: new Authorization(new Secret(`canary${inside}one`), url).headerFor(url) });
      if (';='.includes(inside)) expect(send).not.toThrow();
      else expect(send).toThrow(/^The token for api.example holds (?!.*canary)/);
    }),
  );
});
