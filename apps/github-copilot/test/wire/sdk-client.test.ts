import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import SdkClient from '../../src/wire/sdk-client.ts';

async function eventsIn(...pieces) {
  const client = new SdkClient({ fetch: async () => ({ body: pieces.map((piece) => Buffer.from(piece)) }) });
  return Array.fromAsync((await client.responses.create({}).withResponse()).data);
}

test('events are the same wherever the bytes are split, with any line ending', async () => {
  const texts = fc.array(fc.string({ unit: 'grapheme' }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(texts, fc.constantFrom('\n', '\r\n', '\r'), fc.nat(), async (sent, end, cut) => {
      const frames = sent.map((text) => `: ping${end}${end}data: ${JSON.stringify({ text })}${end}${end}`);
      const bytes = Buffer.from(frames.join(''));
      const at = cut % bytes.length;
      expect(await eventsIn(bytes.subarray(0, at), bytes.subarray(at))).toEqual(
        sent.map((text) => ({ text })),
      );
    }),
  );
});

test.each([
  ['[DONE] ends the stream', 'data: 1\n\ndata: [DONE]\n\ndata: broken\n\n'],
  ['an event without data is skipped', 'event: ping\n\ndata: 1\n\n'],
  ['the last event needs no blank line', 'data: 1'],
])('%s', async (_name, body) => {
  expect(await eventsIn(body)).toEqual([1]);
});

test.each(['data: {"error":{"code":"busy"}}\n\n', 'event: error\ndata: {"code":"busy"}\n\n'])(
  '%j fails the stream',
  (body) => expect(eventsIn(body)).rejects.toThrow('busy'),
);

test('on Messages, betas go in a header and not in the body', async () => {
  const client = new SdkClient({ fetch: async (posting) => posting });
  expect(await client.beta.messages.create({ model: 'm', betas: ['a', 'b'] }).asResponse()).toEqual({
    path: '/v1/messages?beta=true',
    payload: { model: 'm' },
    headers: { 'anthropic-version': '2023-06-01', 'anthropic-beta': 'a,b' },
  });
});
