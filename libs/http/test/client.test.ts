import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { Authorization, Secret } from '@dsh-tack/credentials';
import { serveOnLoopback, type RequestHandler } from '@dsh-tack/stand-ins/server';
import { afterTest } from '@dsh-tack/testkit';
import { HttpClient } from '../src/index.ts';

const TOKEN = 'canary-token-value';

async function serve(handle: RequestHandler) {
  const seen = [];
  const server = await serveOnLoopback(async (request, response) => {
    const { method, url, headers } = request;
    seen.push({ method, url, authorization: headers.authorization, body: await text(request) });
    await handle(request, response);
  });
  afterTest(() => server.close());
  return { ...server, seen, authorization: new Authorization(new Secret(TOKEN), server.url) };
}

function client() {
  const http = new HttpClient();
  afterTest(() => http.close());
  return http;
}

const redirecting = (status, location) => (request, response) =>
  void (request.url === '/old' ? response.writeHead(status, { location }).end() : response.end('arrived'));

test('a refusal whose reason phrase is not English keeps its status', async () => {
  const phrase = Buffer.from('拒绝访问').toString('latin1');
  const { url } = await serve((_, response) => void response.writeHead(403, phrase).end(Buffer.from('no')));
  expect((await client().request(url)).status).toBe(403);
  expect((await client().stream(url, { idleTimeoutMs: 10_000 })).status).toBe(403);
});

describe('a whole reply', () => {
  test('keeps its status, headers and bytes', async () => {
    const server = await serve(
      (_, response) => void response.writeHead(404, { etag: '"1"' }).end(Buffer.from([0, 255])),
    );
    const reply = await client().request(server.url, { authorization: server.authorization });
    expect([reply.status, reply.headers.get('etag'), ...(await reply.bytes())]).toEqual([404, '"1"', 0, 255]);
    expect(server.seen[0].authorization).toBe(`Bearer ${TOKEN}`);
  });

  test.each([204, 304])('may have no body: %i', async (status) => {
    const server = await serve((_, response) => void response.writeHead(status).end());
    expect((await client().request(server.url)).status).toBe(status);
  });

  test('that is cut short is a failure', async () => {
    const server = await serve((_, response) => {
      response.writeHead(200, { 'content-length': 100 }).write('half', () => response.destroy());
    });
    await expect(client().request(server.url)).rejects.toMatchObject({ kind: 'interrupted' });
  });

  test('is limited by its size after decompression', async () => {
    const server = await serve((_, response) => {
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(1_000_000)));
    });
    await expect(client().request(server.url, { maxBytes: 10_000 })).rejects.toMatchObject({
      kind: 'too-large',
    });
  });

  test('has one deadline for headers and body', async () => {
    const server = await serve((_, response) => void response.write('begun'));
    await expect(client().request(server.url, { timeoutMs: 1500 })).rejects.toMatchObject({
      kind: 'timeout',
    });
  });
});

describe('a failure', () => {
  test('to connect proves that nothing was sent, and does not name the path', async () => {
    const server = await serve(() => undefined);
    await server.close();
    const error = await client()
      .request(`${server.url}/bot-path-canary/send`, { method: 'POST' })
      .catch((e) => e);
    expect(error.kind).toBe('unreachable');
    expect(error.message).toMatch(/ECONNREFUSED.*Check the address/);
    expect(inspect(error)).not.toContain('bot-path-canary');
  });

  test('after the request left says that it may have arrived, and is not sent again', async () => {
    const server = await serve((_, response) => void response.destroy());
    await expect(client().request(server.url, { method: 'POST', body: 'once' })).rejects.toMatchObject({
      kind: 'interrupted',
    });
    expect(server.seen).toHaveLength(1);
  });

  test("is the caller's own reason when the caller aborts", async () => {
    const caller = new AbortController();
    const server = await serve(() => caller.abort('stopped'));
    await expect(client().request(server.url, { signal: caller.signal })).rejects.toBe('stopped');
  });

  test('ends open requests when the client closes', async () => {
    const http = client();
    const server = await serve(() => http.close());
    await expect(http.request(server.url)).rejects.toMatchObject({ kind: 'interrupted' });
    await expect(http.request(server.url)).rejects.toThrow('stopping');
  });
});

describe('a token', () => {
  test('is refused for another origin before anything is sent', async () => {
    const [home, other] = [await serve(() => undefined), await serve(() => undefined)];
    await expect(client().request(other.url, { authorization: home.authorization })).rejects.toThrow(
      'is not sent to',
    );
    expect(other.seen).toEqual([]);
  });

  test('follows a redirect within its origin', async () => {
    const server = await serve(redirecting(301, '/new'));
    await client().request(`${server.url}/old`, { authorization: server.authorization });
    expect(server.seen.map(({ authorization }) => authorization)).toEqual([
      `Bearer ${TOKEN}`,
      `Bearer ${TOKEN}`,
    ]);
  });

  test.each(['authorization', 'headers'])(
    'given as %s is left behind by a redirect to another origin',
    async (way) => {
      const other = await serve((_, response) => void response.end('arrived'));
      const server = await serve(redirecting(302, other.url));
      const options = { authorization: server.authorization, headers: { authorization: TOKEN } };
      const reply = await client().request(`${server.url}/old`, { [way]: options[way] });
      expect([await reply.text(), other.seen[0].authorization]).toEqual(['arrived', undefined]);
    },
  );
});

describe('a redirected write', () => {
  test('keeps its method and body on a 307', async () => {
    const server = await serve(redirecting(307, '/new'));
    await client().request(`${server.url}/old`, { method: 'PATCH', body: 'change' });
    expect(server.seen[1]).toMatchObject({ method: 'PATCH', url: '/new', body: 'change' });
  });

  test('never turns into a read', async () => {
    const server = await serve(redirecting(301, '/new'));
    await expect(client().request(`${server.url}/old`, { method: 'POST' })).rejects.toMatchObject({
      kind: 'bad-redirect',
    });
    expect(server.seen).toHaveLength(1);
  });

  test('never goes to another origin', async () => {
    const other = await serve(() => undefined);
    const server = await serve(redirecting(307, other.url));
    await expect(client().request(`${server.url}/old`, { method: 'POST' })).rejects.toMatchObject({
      kind: 'bad-redirect',
    });
    expect(other.seen).toEqual([]);
  });
});

test('a redirect loop ends', async () => {
  const server = await serve(redirecting(302, '/old'));
  await expect(client().request(`${server.url}/old`)).rejects.toThrow('more than 5 times');
});

describe('a stream', () => {
  test('fails when the server falls silent', async () => {
    const server = await serve((_, response) => void response.write('begun'));
    const reader = (await client().stream(server.url, { idleTimeoutMs: 1500 })).body.getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toBe('begun');
    await expect(reader.read()).rejects.toMatchObject({ kind: 'timeout' });
  });

  test('is decompressed, and limited by its size after that', async () => {
    const server = await serve((_, response) => {
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('x'.repeat(100_000)));
    });
    const read = async (maxBytes) =>
      (await client().stream(server.url, { idleTimeoutMs: 10_000, maxBytes })).text();
    expect(await read(100_000)).toBe('x'.repeat(100_000));
    await expect(read(99_999)).rejects.toMatchObject({ kind: 'too-large' });
  });

  test('that is cut short fails its reader', async () => {
    const server = await serve((_, response) => void response.write('half', () => response.destroy()));
    const read = async () => (await client().stream(server.url, { idleTimeoutMs: 10_000 })).text();
    await expect(read()).rejects.toMatchObject({ kind: 'interrupted' });
  });

  test('follows a redirect whose body never ends, and leaves the token behind', async () => {
    const other = await serve((_, response) => void response.setHeader('vary', ['a', 'b']).end('arrived'));
    const server = await serve(
      (_, response) => void response.writeHead(302, { location: other.url }).write('.'),
    );
    const { url, authorization } = server;
    const reply = await client().stream(url, { idleTimeoutMs: 10_000, authorization });
    expect([await reply.text(), reply.headers.get('vary')]).toEqual(['arrived', 'a, b']);
    expect(other.seen[0].authorization).toBeUndefined();
  });

  test('may have no body', async () => {
    const server = await serve((_, response) => void response.writeHead(204).end());
    expect(await client().stream(server.url, { idleTimeoutMs: 10_000 })).toMatchObject({
      status: 204,
      body: null,
    });
  });

  test('does not count the time that its reader takes', async () => {
    const server = await serve((_, response) => void response.end('x'.repeat(2_000_000)));
    const reply = await client().stream(server.url, { idleTimeoutMs: 1500 });
    await sleep(2000);
    expect(await reply.text()).toHaveLength(2_000_000);
  });

  test('reads bytes that came while the process was busy, before it gives up', async () => {
    let open;
    const server = await serve((_, response) => (open = response).flushHeaders());
    const reading = (await client().stream(server.url, { idleTimeoutMs: 1000 })).text();
    await nextTurn();
    open.end('in time');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
    expect(await reading).toBe('in time');
  });

  test('sends bytes, and tells when they may leave', async () => {
    const server = await serve((_, response) => void response.end());
    const seenAtSending = [];
    const onSending = () => seenAtSending.push(server.seen.length);
    const body = Buffer.from('你好');
    await client().stream(server.url, { method: 'POST', body, idleTimeoutMs: 10_000, onSending });
    expect([seenAtSending, server.seen[0].body]).toEqual([[0], '你好']);
  });

  test('that is cancelled closes its connection', async () => {
    let closed;
    const server = await serve((_, response) => {
      closed = once(response, 'close');
      response.write('begun');
    });
    await (await client().stream(server.url, { idleTimeoutMs: 60_000 })).body.cancel();
    await expect(closed).resolves.toEqual([]);
  });
});
