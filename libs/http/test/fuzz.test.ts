/** What a server or the environment may hand us. Only the test's own loopback server is ever connected to. */
import { once } from 'node:events';
import { createServer } from 'node:net';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { afterTest } from '@dsh-tack/testkit';
import { HttpClient, HttpFailure, retryAfterMs } from '../src/index.ts';
import { proxyAddressOf } from '../src/proxy-address.ts';
import { redirectTarget } from '../src/redirects.ts';

const madeOf = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 9, size: 'max' });
const waitFor = (value, now = 0) => retryAfterMs(new Headers({ 'retry-after': value }), now);

test('a Retry-After that is no number of seconds or HTTP date gives no wait, and none is endless', async () => {
  await fc.assert(
    fc.property(madeOf('soon', 'May', ' ', ',', '.', '-', '1', '0', 'e', '9'.repeat(200)), (value) => {
      const wait = waitFor(value);
      if (/[a-z]/.test(value)) expect(wait).toBeUndefined();
      else expect(wait === undefined || (Number.isSafeInteger(wait) && wait >= 0)).toBe(true);
    }),
  );
});

test('each of the three forms of an HTTP date is read as GMT', async () => {
  const dates = fc.date({ min: new Date('2001-01-01'), max: new Date('2049-01-01'), noInvalidDate: true });
  await fc.assert(
    fc.property(dates, (date) => {
      const [weekday, day, month, year, time] = date.toUTCString().split(/,? /);
      const forms = [
        date.toUTCString(),
        `${weekday}day, ${day}-${month}-${year.slice(2)} ${time} GMT`,
        `${weekday} ${month} ${day.replace(/^0/, ' ')} ${time} ${year}`,
      ];
      expect(forms.map((form) => waitFor(form))).toEqual(Array(3).fill(date.setUTCMilliseconds(0)));
    }),
  );
});

test('a proxy is found however it is padded, and its password arrives as it was typed', async () => {
  const typed = fc.record({
    padding: fc.constantFrom('', ' ', '\r', '"', "'"),
    scheme: fc.constantFrom('', 'http://', 'HTTP://'),
    password: madeOf('x', '%', '@', ':', '!', '密', '^'),
    path: fc.constantFrom('', '/', '/proxy'),
  });
  await fc.assert(
    fc.property(typed, ({ padding, scheme, password, path }) => {
      const text = `${padding}${scheme}ada:${password}@proxy.example:8080${path}${padding}`;
      const url = new URL(proxyAddressOf('HTTPS_PROXY', text));
      expect([url.origin, url.pathname, decodeURIComponent(url.password)]).toEqual([
        'http://proxy.example:8080',
        '/',
        password,
      ]);
    }),
  );
});

test('any other proxy is one that undici takes, or is refused by its name and without its text', async () => {
  const pieces = ['http://', 'socks5h://', 'ftp://', 'canary', ':', '80', '@', '#', '/', '%', ' ', '[', '?'];
  await fc.assert(
    fc.property(madeOf(...pieces), (text) => {
      let address;
      try {
        address = proxyAddressOf('HTTPS_PROXY', text);
      } catch ({ message }) {
        expect(message).toMatch(/^HTTPS_PROXY (?!.*canary)/);
        return;
      }
      expect(address).toMatch(/^$|^(?:https?|socks5):\/\/[^/?#]+\/?$/);
      expect(() => decodeURIComponent(address.replace(/[^@]*$/, ''))).not.toThrow();
    }),
  );
  expect(() => proxyAddressOf('HTTPS_PROXY', 'http://ada:80/x@proxy.example')).toThrow('HTTPS_PROXY');
});

const FROM = new URL('https://api.example/v1/old');
const redirect = (location, method = 'GET', status = 307) =>
  redirectTarget(FROM, method, new Response(null, { status, headers: { location } }), 0);

test('a redirect stays encrypted and names no user, and a write stays with its server', async () => {
  const start = fc.constantFrom('', 'https://', 'http://', '//', '\\\\', 'https:', 'file:', 'blob:https://');
  const rest = madeOf('api.example', 'other.example', '/', '\\', '@', ':', '..', '#', '%', '\t', '8');
  const methods = fc.constantFrom('GET', 'POST');
  await fc.assert(
    fc.property(start, rest, methods, fc.constantFrom(301, 303, 307), (first, second, method, status) => {
      let to;
      try {
        to = redirect(first + second, method, status);
      } catch (error) {
        expect(error).toMatchObject({ kind: 'bad-redirect' });
        return;
      }
      expect([to.protocol, to.username, to.password]).toEqual(['https:', '', '']);
      if (method === 'POST') expect([to.origin, status]).toEqual([FROM.origin, 307]);
    }),
    { numRuns: 1000 },
  );
});

test('a redirect written in raw UTF-8 leads where it says', () => {
  expect(decodeURI(redirect(Buffer.from('/说明.md').toString('latin1')).pathname)).toBe('/说明.md');
});

test('a streamed body arrives whole or fails, however it is encoded, chunked or cut', async () => {
  let wire;
  const server = createServer((socket) =>
    socket.on('error', () => undefined).once('data', () => socket.end(wire)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const http = new HttpClient();
  afterTest(() => http.close().then(() => server.close()));

  const replies = fc.record({
    text: fc.string({ unit: 'grapheme', minLength: 1 }),
    encoding: fc.constantFrom('identity', 'gzip', 'GZIP', 'x-gzip'),
    note: madeOf('a', 'é', '说', '\t'),
    chunkBytes: fc.integer({ min: 1, max: 15 }),
    lostBytes: fc.oneof(fc.constant(0), fc.integer({ min: 5, max: 60 })),
  });
  await fc.assert(
    fc.asyncProperty(replies, async ({ text, encoding, note, chunkBytes, lostBytes }) => {
      const body = encoding === 'identity' ? Buffer.from(text) : gzipSync(text);
      const parts = [
        `HTTP/1.1 200 OK\r\nconnection: close\r\nx-note: ${note}\r\ncontent-encoding: ${encoding}\r\ntransfer-encoding: chunked\r\n\r\n`,
      ];
      for (let at = 0; at < body.length; at += chunkBytes) {
        const chunk = body.subarray(at, at + chunkBytes);
        parts.push(`${chunk.length.toString(16)}\r\n`, chunk, '\r\n');
      }
      const whole = Buffer.concat([...parts, '0\r\n\r\n'].map((part) => Buffer.from(part)));
      wire = whole.subarray(0, whole.length - lostBytes);

      const outcome = await http
        .stream(`http://127.0.0.1:${server.address().port}`, { idleTimeoutMs: 20_000 })
        .then(async (reply) => Buffer.from(await reply.bytes()).toString())
        .catch((error) => error);
      expect(outcome).toEqual(lostBytes === 0 ? text : expect.any(HttpFailure));
    }),
    { numRuns: 80 },
  );
});
