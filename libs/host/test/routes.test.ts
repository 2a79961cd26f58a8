import { beforeAll, describe, expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { connect } from '../src/client/index.ts';
import { bootSample, rawRequest, SAMPLE_ROW } from './fixtures/boot.ts';

let host, api;
beforeAll(async () => {
  host = await bootSample({
    args: ['--trusted-host', 'lan.example'],
    env: { NODE_OPTIONS: '--max-old-space-size=384' },
  });
  api = connect('sample', host.url);
});

const post = (route, options) =>
  rawRequest(`${host.url}/api/sample/${route}`, { body: '{"text":"hi"}', ...options });
const calls = async () => (await api.call('state', {})).calls;
const never = new AbortController().signal;

describe('admission', () => {
  test.each([
    ['a foreign Host', { host: 'evil.example' }],
    ['a foreign Host with a matching Origin', { host: 'evil.example', origin: 'http://evil.example' }],
    ['a Host that only starts like loopback', { host: '127.0.0.1.evil.example' }],
    ['a cross-site request', { 'sec-fetch-site': 'cross-site' }],
    ['a foreign Origin', { origin: 'https://evil.example' }],
    ['another local port', { origin: 'http://127.0.0.1:1' }],
    ['an opaque Origin', { origin: 'null' }],
    ['a trusted host, by default', { host: 'lan.example' }],
  ])('%s reaches no route', async (_name, headers) => {
    const before = await calls();
    for (const route of ['echo', 'count', 'secrets/describe', 'secrets/set']) {
      expect((await post(route, { headers })).status).toBe(403);
    }
    expect(await calls()).toBe(before);
  });

  test('the own page, and the desktop shell with no Origin, get through', async () => {
    const own = await post('echo', { headers: { origin: host.url, 'sec-fetch-site': 'same-origin' } });
    expect([own.text, (await post('echo')).text]).toEqual(['{"value":"hi"}\n', '{"value":"hi"}\n']);
  });

  test('a trusted host reaches the operations that allow it', async () => {
    expect((await post('shared', { headers: { host: 'lan.example:3080' }, body: '{}' })).status).toBe(200);
    expect((await post('shared', { headers: { host: 'other.example' }, body: '{}' })).status).toBe(403);
  });
});

test.each([
  ['a GET', { method: 'GET' }, 405, 'POST'],
  ['a preflight', { method: 'OPTIONS' }, 405, 'POST'],
  ['a form post', { headers: { 'content-type': 'text/plain' } }, 415, 'application/json'],
  ['broken JSON', { body: '{"text":"canary' }, 400, 'not valid JSON'],
  ['a wrong field', { body: '{"text":["canary"]}' }, 400, 'text: '],
  ['too large a body', { body: JSON.stringify({ text: 'canary'.repeat(2000) }) }, 413, 'over 1000 bytes'],
])('%s is refused with the reason', async (_name, options, status, reason) => {
  const reply = await post('echo', options);
  expect(reply).toMatchObject({ status, text: expect.stringContaining(reason) });
  expect(reply.text).not.toContain('canary');
  expect(reply.headers).not.toHaveProperty('access-control-allow-origin');
});

describe('limits', () => {
  test.each(
    [
      ['nesting', '['.repeat(30_000_000), 413, 'over 32 levels deep'],
      ['values', `[${'{},'.repeat(10_000_000)}0]`, 413, 'over 20000 values'],
      ['one key', `{"text":"","${'k'.repeat(1_000_000)}":0}`, 400, 'kkk…'],
    ].map(([name, body, ...reply]) => [name, ...reply, body]),
  )('too much %s is refused, in few words', async (_name, status, reason, body) => {
    const reply = await fetch(`${host.url}/api/sample/bulk`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    const text = await reply.text();
    expect([reply.status, text]).toEqual([status, expect.stringContaining(reason)]);
    for (const words of Object.values(JSON.parse(text).error)) expect(words.length).toBeLessThan(1000);
  });

  test.each([
    ['256 requests', 256, 0],
    ['67108864 bytes', 2, 23_000_000],
  ])('past %s at once, a request is refused until others end', async (limit, room, length) => {
    const pages = new AbortController();
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ text: 'x'.repeat(length) }),
    };
    const open = () => fetch(`${host.url}/api/sample/bulk`, { ...request, signal: pages.signal });
    const held = await Promise.all(Array.from({ length: room }, open));
    const refused = await open();
    expect([refused.status, await refused.text()]).toEqual([429, expect.stringContaining(limit)]);
    expect(held.filter(({ status }) => status !== 200)).toEqual([]);

    pages.abort();
    await eventually(async () => {
      const reply = await fetch(`${host.url}/api/sample/bulk`, request);
      await reply.body.cancel();
      expect(reply.status).toBe(200);
    });
  });
});

test('routes that load on first use do so once, for no stranger, and keep the rules of each operation', async () => {
  const loads = async () => (await api.call('state', {})).loads;
  const statusOf = async (route, options) => (await post(`later/${route}`, options)).status;
  expect([await statusOf('echo', { headers: { host: 'evil.example' } }), await loads()]).toEqual([403, 0]);

  const trusted = { headers: { host: 'lan.example' }, body: '{}' };
  const statuses = await Promise.all([
    statusOf('echo?x=1'),
    statusOf('echo', { body: '{}' }),
    statusOf('echo', trusted),
    statusOf('shared', trusted),
    statusOf('constructor'),
  ]);
  expect([statuses, await loads()]).toEqual([[200, 400, 403, 200, 404], 1]);
});

describe('a stream', () => {
  test('delivers every frame whole and in order', async () => {
    const frames = await Array.fromAsync(api.stream('count', { to: 1500, then: 'end' }, never));
    expect(frames).toHaveLength(1500);
    expect(
      frames.every(({ number, text }, index) => number === index + 1 && text === '数\n'.repeat(number)),
    ).toBe(true);
  });

  test('carries a refusal, before or after its first frame', async () => {
    await expect(Array.fromAsync(api.stream('count', { to: 2, then: 'fail' }, never))).rejects.toMatchObject({
      code: 'gone',
    });
    await expect(Array.fromAsync(api.stream('count', {}, never))).rejects.toMatchObject({
      code: 'bad-request',
    });
  });

  test('ends on the host when the page leaves', async () => {
    for await (const frame of api.stream('count', { to: 1, then: 'wait' }, never)) {
      expect([frame.number, (await api.call('state', {})).openStreams]).toEqual([1, 1]);
      break;
    }
    await eventually(async () => expect((await api.call('state', {})).openStreams).toBe(0));
  });
});

test('disabling the plugin ends its streams and removes its routes', async () => {
  const own = await bootSample();
  const stream = connect('sample', own.url).stream('count', { to: 1, then: 'wait' }, never);
  const frames = stream[Symbol.asyncIterator]();
  await frames.next();
  const broken = frames.next().catch((error) => error.code);
  // The host starts to watch its patch file only after it has printed its address.
  await eventually(async () => {
    await own.setRows([{ insert: [{ ...SAMPLE_ROW, disabled: true }] }]);
    await eventually(
      async () => expect((await rawRequest(`${own.url}/api/sample/state`)).status).toBe(404),
      2000,
    );
  });
  expect(await broken).toBe('offline');
});
