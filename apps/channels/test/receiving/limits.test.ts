/** Outsized input from each platform, in one host with little memory. */
import { request as forward } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { serveOnLoopback } from '@dsh-tack/stand-ins/server';
import { eventually, startHost } from '@dsh-tack/testkit';
import { echo, never, taskOf } from '../channel.ts';

const HEAP_MIB = 256;
const MIB = 2 ** 20;
const PLATFORMS = ['telegram', 'discord', 'photon', 'weixin'];

const rigs = {};
const fronts = [];
/** The next request whose path matches gets an answer that goes on until the host hangs up. */
let endless;
let host;

function* spaces(sent) {
  const chunk = Buffer.alloc(MIB, ' ');
  for (; sent.mib < 1024; sent.mib += 1) yield chunk;
}

/** Passes requests on to a stand-in. */
async function frontOf(address) {
  const { origin, pathname } = new URL(address);
  const front = await serveOnLoopback((request, response) => {
    const { url, method, headers } = request;
    if (endless?.path.test(url)) {
      const sent = endless;
      endless = undefined;
      return pipeline(spaces(sent), response);
    }
    const onward = forward(origin + url, { method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    response.once('close', () => onward.destroy());
    request.pipe(onward.on('error', () => response.destroy()));
  });
  fronts.push(front);
  return front.url + pathname.replace(/\/$/, '');
}

beforeAll(async () => {
  const bindings = [];
  for (const id of PLATFORMS) {
    const { binding } = (rigs[id] = await (await import(`@dsh-tack/stand-ins/${id}`)).startRig());
    const addresses = ['telegram', 'weixin'].includes(id) ? ['apiBaseUrl', 'cdnBaseUrl'] : [];
    const entry = { ...binding, id, enabled: true, credentialRef: id.toUpperCase() };
    for (const key of addresses) entry[key] &&= await frontOf(binding[key]);
    bindings.push(entry);
  }
  host = await startHost({
    plugins: ['channels'],
    env: { NODE_OPTIONS: `--max-old-space-size=${HEAP_MIB}` },
    credentials: Object.fromEntries(PLATFORMS.map((id) => [id.toUpperCase(), rigs[id].token])),
    rows: (workspace) => [
      { id: 'dsh-channels', config: { bindings: bindings.map((entry) => ({ ...entry, workspace })) } },
    ],
    script: (request) => (taskOf(request) === 'task long' ? never() : echo(request)),
  });
  for (const id of PLATFORMS) await reaches(id, { state: 'running' });
});

afterAll(async () => {
  await Promise.all([...fronts, ...Object.values(rigs)].map((server) => server.close()));
  expect(Object.values(rigs).flatMap(({ violations }) => violations)).toEqual([]);
});

const statusOf = async (id) => (await host.call('dsh-channels/status')).find((status) => status.id === id);
const reaches = (id, expected) => eventually(async () => expect(await statusOf(id)).toMatchObject(expected));

async function expectReply(id, writing, words) {
  const rig = rigs[id];
  const before = rig.shown().length;
  rig.write(writing);
  const replies = () => rig.shown().slice(before);
  await eventually(() =>
    expect(replies().map(({ text }) => text)).toContainEqual(expect.stringMatching(words)),
  );
}

describe.each(PLATFORMS)('%s', (id) => {
  test('a huge message is declined, and is neither stored nor run', async () => {
    await expectReply(id, { text: `task huge ${'x'.repeat(15 * MIB)}` }, /over 50,000 characters/);
    expect(JSON.stringify(host.model.requests)).not.toContain('task huge');
  });

  test('a huge attachment is declined', async () => {
    const attachments = [{ kind: 'file', name: 'disk.img', data: Buffer.alloc(51 * MIB) }];
    await expectReply(id, { text: 'task file', attachments }, /larger than 50/);
  });

  test('a flood is declined past what may wait, and /stop still gets through', async () => {
    const rig = rigs[id];
    for (let count = 0; count < 500; count += 1) rig.write({ text: 'task evil', fromStranger: true });
    for (let count = 0; count < 150; count += 1) rig.write({ text: 'task long' });
    await expectReply(id, { text: 'task long' }, /100 are waiting/);
    expect((await statusOf(id)).working).toBeLessThanOrEqual(100);
    await expectReply(id, { text: '/stop' }, /Stopped/);
    await reaches(id, { working: 0, unresolved: [] });
  });
});

test.each([
  ['telegram', /^\/file\//],
  ['weixin', /\/download\?/],
])('on %s, an endless attachment is cut off at its limit', async (id, path) => {
  const sent = (endless = { path, mib: 0 });
  const attachments = [{ kind: 'file', name: 'small.txt', data: Buffer.from('small') }];
  await expectReply(id, { text: 'task file', attachments }, /larger than 50/);
  expect(sent.mib).toBeLessThan(100);
});

test.each([
  ['telegram', /getUpdates/],
  ['weixin', /getupdates/],
])('on %s, an endless reply is cut off and shown, and the binding goes on', async (id, path) => {
  const sent = (endless = { path, mib: 0 });
  await expectReply(id, { text: 'task one' }, /Done: task one/);
  await reaches(id, { lastProblem: { detail: expect.stringContaining(`${16 * MIB} bytes`) } });
  await expectReply(id, { text: 'task two' }, /Done: task two/);
  expect(sent.mib).toBeLessThan(64);
});

test("Weixin's memory of messages that may be quoted does not grow with a stranger's huge ones", async () => {
  for (let count = 0; count < 14; count += 1) {
    // One wide character doubles a string's size.
    rigs.weixin.write({ text: `中${'x'.repeat(10 * MIB)}`, fromStranger: true });
    await expectReply('weixin', { text: '/help' }, /Send a task/);
  }
});
