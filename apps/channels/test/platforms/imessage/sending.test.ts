import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { Refusal } from '@dsh-tack/stand-ins/photon';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { fit, rangesOf } from '../../../src/platforms/imessage/formatting.ts';
import { renderMarkdown } from '../../../src/rendering/markdown.ts';
import { plain } from '../../../src/rendering/rich-text.ts';
import { CHAT, signal, startLine, startPhoton } from './connection.ts';

const file = (more) => ({
  key: 'k',
  kind: 'file',
  name: 'a.txt',
  mediaType: 'text/plain',
  data: Buffer.from('bytes'),
  ...more,
});

test('a send whose answer is cut is uncertain, is not retried, and counts as sent when repeated', async () => {
  const { line, send, failNext, count } = await startLine();
  const key = 'a long key '.repeat(100);
  failNext('SendTextMessage', 'then-cut');
  expect(await send('once', key)).toMatchObject({ outcome: 'uncertain' });
  expect(count('SendTextMessage')).toBe(1);
  expect(await send('once', key)).toMatchObject({ outcome: 'sent' });
  expect(await send('once', `${key}2`)).toEqual({ outcome: 'sent', messageId: [...line.messages.keys()][1] });
  expect(line.sent).toHaveLength(2);
});

test('H8: a send to a closed port is unsent, and goes as soon as the port opens', async () => {
  const { photon, line, send } = await startLine();
  await photon.close();
  expect(await send('reply')).toMatchObject({ outcome: 'unsent' });
  expect(await send('reply')).toMatchObject({ outcome: 'unsent' });
  await photon.reopen();
  expect(await send('reply')).toMatchObject({ outcome: 'sent' });
  expect(line.sent).toHaveLength(1);
});

test('a call that times out is unsent only if its connection never opened', async () => {
  const mute = createServer((socket) => afterTest(() => socket.destroy()));
  await once(mute.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => mute.close());
  const { photon, connect } = await startPhoton();
  photon.fault = () => 'hang';
  const connections = [
    await connect({ grpcUrl: `http://127.0.0.1:${mute.address().port}` }),
    await connect(),
  ];
  // Typing has the shortest deadline.
  const failures = await Promise.all(
    connections.map((each) => each.showTyping(CHAT, signal).catch((error) => error)),
  );
  expect(failures.map(({ effect }) => effect)).toEqual(['unsent', 'uncertain']);
});

test('a refusal that Photon marks as retryable is unsent', async () => {
  const { send, failNext } = await startLine();
  failNext('SendTextMessage', new Refusal('FAILED_PRECONDITION', 'preconditionFailed').retryable());
  expect(await send('text')).toMatchObject({ outcome: 'unsent' });
});

test('each refusal is classed, after one attempt', async () => {
  const { send, failNext, count } = await startLine();
  const pause = (seconds) => ({ outcome: 'unsent', retryAfterMs: seconds * 1000 });
  const cases = [
    ['RESOURCE_EXHAUSTED', 'burstRateExceeded', pause(2)],
    ['RESOURCE_EXHAUSTED', 'aNewLimit', pause(2)],
    ['RESOURCE_EXHAUSTED', 'uploadRateExceeded', pause(60)],
    ['RESOURCE_EXHAUSTED', 'recipientCoolingDown', pause(60)],
    ['RESOURCE_EXHAUSTED', 'dailyLimitExceeded', pause(900)],
    ['RESOURCE_EXHAUSTED', 'recipientLimitExceeded', pause(900)],
    ['RESOURCE_EXHAUSTED', 'newContactThrottled', pause(900)],
    ['RESOURCE_EXHAUSTED', 'recipientLocked', { outcome: 'parked' }],
    ['RESOURCE_EXHAUSTED', 'sendReceiveRatioExceeded', { outcome: 'parked' }],
    ['RESOURCE_EXHAUSTED', 'contentDuplicateExceeded', { outcome: 'failed' }],
    ['PERMISSION_DENIED', 'unauthorized', { outcome: 'parked' }],
    ['UNAUTHENTICATED', 'tokenBlocked', pause(0)],
    ['FAILED_PRECONDITION', 'privateApiUnavailable', pause(0)],
    ['NOT_FOUND', 'chatNotFound', { outcome: 'failed' }],
    ['INVALID_ARGUMENT', 'invalidArgument', { outcome: 'failed' }],
    ['UNAVAILABLE', 'serviceUnavailable', { outcome: 'uncertain' }],
    ['DEADLINE_EXCEEDED', 'timeout', { outcome: 'uncertain' }],
    ['INTERNAL', 'internalError', { outcome: 'uncertain' }],
  ];
  for (const [status, code, expected] of cases) {
    failNext('SendTextMessage', new Refusal(status, code));
    expect(await send('text')).toEqual({ ...expected, reason: code });
  }
  expect(count('SendTextMessage')).toBe(cases.length);
  failNext('SendTextMessage', new Refusal('RESOURCE_EXHAUSTED', 'internalError', 'Bandwidth exhausted'));
  expect(await send('text')).toMatchObject({ outcome: 'uncertain' });
});

test('an error that repeats the token does not pass it on', async () => {
  const { photon, send } = await startLine();
  photon.fault = ({ authorization }) => new Refusal('INTERNAL', 'internalError', `Bad ${authorization}`);
  expect((await send('text')).reason).toBe('Bad Bearer [redacted]');
});

test('an abort ends the wait for a send', async () => {
  const { connection, failNext, count } = await startLine();
  const stop = new AbortController();
  failNext('SendTextMessage', 'hang');
  const sending = connection.send(CHAT, { key: 'k', content: plain('text') }, stop.signal);
  await eventually(() => expect(count('SendTextMessage')).toBe(1));
  stop.abort(new Error('Stopped'));
  await expect(sending).rejects.toThrow('Stopped');
});

test('styles become ranges, and addresses and quotes are written out', async () => {
  const { connection, line } = await startLine();
  const [content] = await connection.layOut(
    '😀 [**docs**](https://example.com/d) ~~old~~ <https://example.com>\n\n> *one*\n> `two`',
  );
  await connection.send(CHAT, { key: 'k', content }, signal);
  const [{ text, formatting }] = line.sent;
  expect(text).toBe('😀 docs (https://example.com/d) old https://example.com\n\n> one\n> two');
  expect(formatting.map(({ type, start, length }) => [type, text.slice(start, start + length)])).toEqual([
    ['bold', 'docs'],
    ['strikethrough', 'old'],
    ['italic', 'one'],
  ]);
});

test('every part fits, and no address or styled word is lost in the split', async () => {
  const pieces = ['**bold** ', '[link](https://example.com/page) ', '\n\n> ', '\n\n', `${'😀'.repeat(700)} `];
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }), (chosen) => {
      const parts = fit(renderMarkdown(chosen.join('')));
      const times = (piece) => chosen.filter((each) => each === piece).length;
      expect(parts.every(({ text }) => text.length <= 4000 && text.isWellFormed())).toBe(true);
      expect(
        parts
          .map(({ text }) => text)
          .join('')
          .split('link (https://example.com/page)'),
      ).toHaveLength(times(pieces[1]) + 1);
      const bold = parts.flatMap((part) =>
        rangesOf(part).map(({ start, length }) => part.text.slice(start, start + length)),
      );
      expect(bold.join('')).toBe('bold'.repeat(times(pieces[0])));
    }),
  );
});

test('files go by upload, once for a key, and only M4A as an audio message', async () => {
  const { connection, line } = await startLine();
  const files = [
    file(),
    file(),
    file({ key: 'm4a', kind: 'audio', name: 'a.m4a', mediaType: 'audio/x-m4a' }),
    file({ key: 'mp3', kind: 'audio', name: 'a.mp3', mediaType: 'audio/mpeg' }),
  ];
  for (const each of files)
    expect(await connection.sendFile(CHAT, each, signal)).toMatchObject({ outcome: 'sent' });
  expect(
    line.sent.map(({ file, isAudioMessage }) => [file.fileName, String(file.data), isAudioMessage]),
  ).toEqual([
    ['a.txt', 'bytes', false],
    ['a.m4a', 'bytes', true],
    ['a.mp3', 'bytes', false],
  ]);
});

test('a cut upload is unsent, and a cut send after it is uncertain', async () => {
  const { connection, failNext } = await startLine();
  failNext('UploadAttachment', 'then-cut');
  expect(await connection.sendFile(CHAT, file(), signal)).toMatchObject({ outcome: 'unsent' });
  failNext('SendAttachmentMessage', 'then-cut');
  expect(await connection.sendFile(CHAT, file(), signal)).toMatchObject({ outcome: 'uncertain' });
});

test('a large file is uploaded by a thread, whose refusals are classed as any other', async () => {
  const { connection, line, failNext } = await startLine();
  const large = file({ data: Buffer.alloc(13_000_000, 'bytes') });
  failNext('UploadAttachment', new Refusal('RESOURCE_EXHAUSTED', 'uploadRateExceeded'));
  expect(await connection.sendFile(CHAT, large, signal)).toMatchObject({
    outcome: 'unsent',
    retryAfterMs: 60_000,
  });
  expect(await connection.sendFile(CHAT, large, signal)).toMatchObject({ outcome: 'sent' });
  expect(line.sent.map((sent) => large.data.equals(sent.file.data))).toEqual([true]);
});
