import { expect, jest, test } from '@jest/globals';
import * as fc from 'fast-check';
import { BROKE_OFF } from '../../src/access/failures.ts';
import { Attempt } from '../../src/wire/attempt.ts';
import { eventLimit } from '../../src/wire/event-limit.ts';
import SdkClient from '../../src/wire/sdk-client.ts';

async function eventsIn(...pieces) {
  const client = new SdkClient({ fetch: async () => ({ body: pieces.map((piece) => Buffer.from(piece)) }) });
  return Array.fromAsync((await client.responses.create({}).withResponse()).data);
}

const splitAt = (bytes, cuts) =>
  [0, ...cuts.map((cut) => cut % (bytes.length + 1))]
    .sort((left, right) => left - right)
    .map((from, index, all) => bytes.subarray(from, all[index + 1]));
const cuts = fc.array(fc.nat(), { maxLength: 60, size: 'max' });
const lineEnds = fc.constantFrom('\n', '\r\n', '\r');

test('events are the same wherever the bytes are split, with any line ending', async () => {
  const texts = fc.array(fc.string({ unit: 'grapheme' }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(texts, lineEnds, cuts, async (sent, end, at) => {
      const frames = sent.map((text) => `: ping${end}${end}data: ${JSON.stringify({ text })}${end}${end}`);
      expect(await eventsIn(...splitAt(Buffer.from(frames.join('')), at))).toEqual(
        sent.map((text) => ({ text })),
      );
    }),
  );
});

test('garbage reads the same however it is split, and what fails is told as a reply that broke off', async () => {
  const words = [
    'data:',
    '\ndata: ',
    'event: x',
    ':',
    '\n',
    '\r',
    '\n\n',
    '{',
    '}',
    '"',
    '\\',
    '[DONE]',
    'null',
    '1',
  ];
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...words), weight: 5 },
    fc.uint8Array({ maxLength: 4 }),
  );
  const outcomeOf = (pieces) =>
    eventsIn(...pieces).catch(({ message }) => new Attempt().explain({ code: 'UNKNOWN', message }));
  let failures = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 40, size: 'max' }), cuts, async (pieces, at) => {
      const bytes = Buffer.concat(pieces.map((each) => Buffer.from(each)));
      const outcome = await outcomeOf([bytes]);
      expect(await outcomeOf(splitAt(bytes, at))).toEqual(outcome);
      if (Array.isArray(outcome)) return;
      failures += 1;
      expect(outcome).toEqual(BROKE_OFF);
    }),
    { numRuns: 500 },
  );
  expect(failures).toBeGreaterThan(50);
});

test.each(['\n', '\r\n', '\r'])('the limit is on one event, not on the reply, with %j', (end) => {
  const half = Buffer.alloc(9 * 2 ** 20, 'x');
  const feed = (...between) =>
    [half, ...between.map((text) => Buffer.from(text)), half].forEach(eventLimit());
  expect(() => feed(end + end)).not.toThrow();
  expect(() => feed(...(end + end), '')).not.toThrow();
  expect(() => feed(...end)).toThrow('larger than 16 MiB');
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
  const fetch = jest.fn(async () => new Response());
  await new SdkClient({ fetch }).beta.messages.create({ model: 'm', betas: ['a', 'b'] }).asResponse();
  expect(fetch).toHaveBeenCalledWith({
    path: '/v1/messages?beta=true',
    payload: { model: 'm' },
    headers: { 'anthropic-version': '2023-06-01', 'anthropic-beta': 'a,b' },
  });
});
