import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { chatModel } from '@dsh-tack/stand-ins/copilot';
import { PROTOCOLS } from '../copilot-host.ts';
import { startWireHost } from '../wire/wire-host.ts';

const DOT =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const GIF = {
  type: 'image',
  mediaType: 'image/gif',
  data: 'R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7',
};

/** Readers ignore what follows a PNG's end, so one can have any size. */
function png(bytes) {
  const data = Buffer.concat([Buffer.from(DOT, 'base64')], bytes).toString('base64');
  return { type: 'image', mediaType: 'image/png', data };
}

function strict(id, path) {
  const model = chatModel(`strict-${id}`, id, [path]);
  const vision = { max_prompt_images: 2, max_prompt_image_size: 500, supported_media_types: ['image/png'] };
  model.capabilities.limits.vision = vision;
  return model;
}

let rig;
let chats;
beforeAll(async () => {
  const models = [
    ...PROTOCOLS.map(({ model, path }) => strict(model, path)),
    chatModel('any', 'Any', ['/responses']),
  ];
  rig = await startWireHost({ account: { models } });
  ({ chats } = rig.copilot);
});
beforeEach(() => rig.reset());

async function show(session, ...content) {
  await rig.host.rpc('session.prompt', { sessionId: session.id, mode: 'queue', content });
  return session.finishedTurn();
}

function lastRequest() {
  const { images, conversation, headers } = rig.takeRequests().at(-1);
  const notes = conversation.items.flatMap(
    ({ text }) => text.match(/(?<=left out here: ).*?(?=\.\])/g) ?? [],
  );
  return { sizes: images.map(({ bytes }) => bytes), notes, vision: headers['copilot-vision-request'] };
}

test.each(PROTOCOLS)('old images that a model on $path cannot take become notes', async ({ model }) => {
  const session = await rig.session('any');
  await show(session, png(100), png(200), png(300), GIF, png(501));
  await session.selectModel('copilot', `strict-${model}`);
  expect((await session.ask('Go on')).text).toBe('OK');
  expect(lastRequest()).toEqual({
    sizes: [200, 300],
    notes: [
      'the model takes 2 in a request',
      'the model does not read image/gif',
      'the model takes none over 500 bytes',
    ],
    vision: 'true',
  });

  await session.selectModel('copilot', 'any');
  await session.ask('And back');
  expect(lastRequest().sizes).toHaveLength(5);
});

test('a new image that cannot be sent costs no request, and the next message goes on without it', async () => {
  const session = await rig.session('strict-cedar-chat');
  expect((await show(session, GIF)).reason.error).toMatchObject({
    code: 'UNSUPPORTED_CONTENT',
    message: expect.stringContaining('does not read image/gif'),
  });
  expect(rig.takeRequests()).toEqual([]);
  expect((await session.ask('Never mind')).text).toBe('OK');
  expect(lastRequest()).toMatchObject({ sizes: [], vision: undefined });
});

test("a tool's image that cannot be sent is explained to the model", async () => {
  await writeFile(join(rig.host.workspace, 'dot.gif'), Buffer.from(GIF.data, 'base64'));
  chats.script = ({ toolResults }) =>
    toolResults[0] ?? { toolCalls: [{ name: 'read_image', arguments: { file_path: 'dot.gif' } }] };
  const session = await rig.session('strict-maple-messages');
  expect((await session.ask('Look')).text).toContain('does not read image/gif');
});

test('chatMaxRequestImageBytes leaves out the oldest images', async () => {
  await rig.set({ chatMaxRequestImageBytes: 1000 });
  const session = await rig.session('any');
  for (const bytes of [150, 300, 450]) await show(session, png(bytes));
  expect(lastRequest()).toMatchObject({ sizes: [300, 450], notes: [expect.stringContaining('1,000 bytes')] });
});

test('an image that Copilot refuses is left out from then on, until it is attached again', async () => {
  const session = await rig.session('any');
  chats.faults.push({ status: 400, body: 'Could not process image' });
  expect((await show(session, png(100))).reason.error.message).toContain('go on without the images');
  await session.ask('Go on');
  expect(lastRequest().sizes).toEqual([]);
  await show(session, png(100));
  expect(lastRequest().sizes).toEqual([100]);
});

test('images that make a request too large for Copilot do not block the session', async () => {
  const session = await rig.session('any');
  await show(session, png(300_000));
  chats.maxRequestBytes = 200_000;
  await session.ask('Go on');
  const { text } = await session.ask('Again');
  chats.maxRequestBytes = Infinity;
  expect([text, lastRequest().sizes]).toEqual(['OK', []]);
});

test('an image whose stored copy is gone becomes a note', async () => {
  const session = await rig.session('any');
  await show(session, png(100));
  await rm(join(rig.host.home, 'attachments/v1/objects'), { recursive: true });
  expect((await show(session, png(200))).text).toBe('OK');
  expect(lastRequest()).toMatchObject({ sizes: [200], notes: ['its stored copy cannot be read'] });
});
