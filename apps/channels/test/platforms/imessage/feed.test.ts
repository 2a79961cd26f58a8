import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { Refusal } from '@dsh-tack/stand-ins/photon';
import { eventually } from '@dsh-tack/testkit';
import { imessage } from '../../../src/platforms/imessage/imessage.ts';
import { signal, startLine } from './connection.ts';

const reconnecting = (words) => ({
  problem: { code: 'reconnecting', detail: expect.stringContaining(words) },
});
const numbered = (count) => Array.from({ length: count }, (_, index) => `task ${index}`);

/** Ends the feed, as a restart does. */
async function interrupt({ receive, line }) {
  const stop = new AbortController();
  const pending = receive(stop.signal);
  setImmediate(() => stop.abort(new Error('Stopped')));
  await expect(pending).rejects.toThrow('Stopped');
  await eventually(() => expect(line.log.subscribers.size).toBe(0));
}

test('on first enable, messages from before `since` are skipped and none after it', async () => {
  const { line, position, write, receive } = await startLine();
  position.since = Date.now() - 5000;
  write('old', { at: position.since - 1 });
  write('before the first connection', { at: position.since });
  expect(await receive()).toMatchObject({
    messages: [{ text: 'before the first connection' }],
    cursor: { sequence: String(line.log.head) },
  });
});

test('a start cursor skips up to its sequence', async () => {
  const { line, position, write, texts } = await startLine();
  write('for the other program');
  position.cursor = imessage.cursorOf(String(line.log.head));
  write('ours');
  expect(await texts(1)).toEqual(['ours']);
});

test('live messages need no catch-up, and echoes and holes change nothing', async () => {
  const { goLive, write, send, texts, count } = await startLine();
  await goLive();
  const catchUps = count('CatchUpEvents');
  for (const text of numbered(5)) {
    await send(`reply before ${text}`);
    write(text);
    expect(await texts(1)).toEqual([text]);
  }
  expect(count('CatchUpEvents')).toBe(catchUps);
});

test('a message between the catch-up and a late subscription comes once, in its place', async () => {
  const { photon, line, write, receive, texts } = await startLine();
  const gate = Promise.withResolvers();
  photon.fault = ({ method }) => (method === 'SubscribeMessageEvents' ? gate.promise : undefined);
  await receive();
  write('between');
  gate.resolve(undefined);
  await eventually(() => expect(line.log.subscribers.size).toBe(1));
  write('live');
  expect(await texts(2)).toEqual(['between', 'live']);
  write('next');
  expect(await texts(1)).toEqual(['next']);
});

test('a message in both the catch-up and the stream comes once', async () => {
  const { photon, line, write, texts } = await startLine();
  photon.fault = async ({ method }) => {
    if (method !== 'CatchUpEvents') return;
    photon.fault = () => undefined;
    await eventually(() => expect(line.log.subscribers.size).toBe(1));
    write('both');
  };
  expect(await texts(1)).toEqual(['both']);
  write('next');
  expect(await texts(1)).toEqual(['next']);
});

test('a backlog comes in batches of at most 100, and each cursor resumes after its batch', async () => {
  const { connect, write, receive } = await startLine();
  for (const text of numbered(250)) write(text);
  const { messages, cursor } = await receive();
  expect(messages.length).toBeLessThanOrEqual(100);
  const resumed = await (await connect()).receive({ cursor, since: 0 }, signal);
  expect(resumed.messages[0].text).toBe(`task ${messages.length}`);
});

test('a flood that overflows the buffer loses nothing, and the stream serves again afterwards', async () => {
  const { goLive, write, texts, count } = await startLine();
  await goLive();
  for (const text of numbered(450)) write(text);
  expect(await texts(450)).toEqual(numbered(450));
  const catchUps = count('CatchUpEvents');
  for (const text of numbered(10)) {
    write(text);
    expect(await texts(1)).toEqual([text]);
  }
  expect(count('CatchUpEvents') - catchUps).toBeLessThanOrEqual(2);
});

test('the cursor passes live messages within a period, without offering them again', async () => {
  const { line, position, goLive, write, texts, receive } = await startLine({ pollSeconds: 1 });
  await goLive();
  write('live');
  await texts(1);
  while (position.cursor.sequence !== String(line.log.head)) expect((await receive()).messages).toEqual([]);
});

test('a refused cursor is a gap, and what Photon still keeps is recovered', async () => {
  const world = await startLine();
  await world.goLive();
  await interrupt(world);
  world.write('lost');
  world.line.log.forget();
  world.write('kept');
  expect(await world.receive()).toMatchObject({
    gap: expect.stringContaining('no longer'),
    messages: [{ text: 'kept' }],
  });
  world.write('live');
  expect(await world.texts(1)).toEqual(['live']);
});

test('a refusal that Photon marks as retryable is no refused cursor', async () => {
  const world = await startLine();
  await world.goLive();
  await interrupt(world);
  world.failNext('CatchUpEvents', new Refusal('FAILED_PRECONDITION', 'preconditionFailed').retryable());
  await expect(world.receive()).rejects.toMatchObject(reconnecting('preconditionFailed'));
});

test('a log that is numbered afresh is a gap, and its older messages do not run again', async () => {
  const world = await startLine();
  await world.goLive();
  await interrupt(world);
  world.line.log.restart();
  world.write('answered long ago', { at: Date.now() - 60_000 });
  world.write('new');
  expect(await world.receive()).toMatchObject({
    gap: expect.any(String),
    messages: [{ text: 'new' }],
    cursor: { sequence: '3' },
  });
});

test('what is written during an outage comes after it', async () => {
  const { photon, goLive, write, receive, texts } = await startLine();
  await goLive();
  await photon.close();
  write('meanwhile');
  await expect(receive()).rejects.toMatchObject(reconnecting(''));
  await expect(receive()).rejects.toMatchObject(reconnecting('No connection'));
  await photon.reopen();
  expect(await texts(1)).toEqual(['meanwhile']);
});

test('a token that expires under the stream is renewed without a failure', async () => {
  const { photon, goLive, write, receive, texts } = await startLine({ pollSeconds: 1 });
  await goLive();
  photon.cloud.expireTokens();
  while (photon.cloud.requests === 1) await receive();
  write('after');
  expect(await texts(1)).toEqual(['after']);
});

test('H10: a connection on which even the catch-up is silent ends at a deadline', async () => {
  const { photon, write, receive, texts } = await startLine({ pollSeconds: 1 });
  photon.fault = () => 'hang';
  write('waiting');
  await expect(receive()).rejects.toMatchObject(reconnecting('nothing for 4 s'));
  photon.fault = () => undefined;
  expect(await texts(1)).toEqual(['waiting']);
});

test('a refused subscription is a failure, and a catch-up still delivers', async () => {
  const { photon, write, receive, texts } = await startLine();
  photon.fault = async ({ method }) => {
    if (method === 'SubscribeMessageEvents') return new Refusal('UNAVAILABLE', 'serviceUnavailable');
    // A real catch-up takes longer than a refusal.
    await sleep(100);
  };
  await expect(receive()).rejects.toMatchObject(reconnecting('serviceUnavailable'));
  write('one');
  expect(await texts(1)).toEqual(['one']);
});

test('a failed catch-up is no gap and moves no cursor', async () => {
  const { failNext, write, receive } = await startLine();
  write('one');
  failNext('CatchUpEvents', new Refusal('INTERNAL', 'databaseError'));
  await expect(receive()).rejects.toMatchObject(reconnecting('databaseError'));
  expect(await receive()).toMatchObject({ gap: undefined, messages: [{ text: 'one' }] });
});

test('closing ends the stream, and nothing opens it again', async () => {
  const { connection, line, goLive, receive, send } = await startLine();
  await goLive();
  await connection.close();
  await eventually(() => expect(line.log.subscribers.size).toBe(0));
  await expect(receive()).rejects.toMatchObject(reconnecting('stopping'));
  expect(await send('late')).toMatchObject({ outcome: 'unsent' });
});
