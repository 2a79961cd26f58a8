import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sendJson, serveOnLoopback } from '@dsh-tack/stand-ins/server';
import { Refusal } from '@dsh-tack/stand-ins/telegram';
import { afterTest, scratchFolder } from '@dsh-tack/testkit';
import { downloadAll } from '../../../src/media/download.ts';
import { failNext } from '../../channel.ts';
import { connect, connectTo, DIRECT, GROUP, signal } from './connect.ts';

const BYTES = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));

function pngOf(width, height) {
  const header = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR00000000', 'latin1');
  header.writeUInt32BE(width, 16);
  header.writeUInt32BE(height, 20);
  return Buffer.concat([header, BYTES]);
}

test.each([
  ['image', 'image/png', ['sendPhoto'], pngOf(800, 600)],
  ['image', 'image/png', ['sendPhoto', 'sendDocument'], pngOf(400, 9000)],
  ['image', 'image/gif', ['sendDocument'], BYTES],
  ['file', 'image/png', ['sendDocument'], pngOf(800, 600)],
  ['audio', 'audio/mpeg', ['sendAudio'], BYTES],
  ['audio', 'audio/ogg; codecs=opus', ['sendVoice'], BYTES],
  ['audio', 'audio/wav', ['sendDocument'], BYTES],
])('%s of type %s goes by %j', async (kind, mediaType, expected, data) => {
  const { bot, connection, methods } = await connect();
  const file = { key: 'k', kind, mediaType, data, name: '报告 1;"a"\n.x' };
  expect(await connection.sendFile({ ...GROUP, thread: '12' }, file, signal)).toMatchObject({
    outcome: 'sent',
  });
  expect(methods()).toEqual(expected);
  expect(bot.sent).toMatchObject([{ topic: 12, file: { name: '报告 1__a__.x', data } }]);
});

test('a photo whose answer is lost is not sent again as a document', async () => {
  const { telegram, bot, connection } = await connect();
  failNext(telegram, 'sendPhoto', 'then-cut');
  const file = { key: 'k', kind: 'image', mediaType: 'image/png', data: pngOf(8, 6), name: 'a.png' };
  expect(await connection.sendFile(DIRECT, file, signal)).toMatchObject({ outcome: 'uncertain' });
  expect(bot.sent).toHaveLength(1);
});

test("a download gives the bytes, within the caller's limit and Telegram's", async () => {
  const { bot, connection } = await connect();
  const download = (data, maxBytes) =>
    connection.download({ ref: bot.upload(data).file_id }, maxBytes, signal);
  expect(Buffer.from(await download(BYTES, 256))).toEqual(BYTES);
  await expect(download(BYTES, 255)).rejects.toMatchObject({ kind: 'too-large' });
  await expect(download(Buffer.alloc(20 * 2 ** 20 + 1), Infinity)).rejects.toThrow('20 MB');
});

test('a file that is unavailable for now is worth asking for again', async () => {
  const { telegram, bot, connection } = await connect();
  const refusal = new Refusal(400, 'Bad Request: wrong file_id or the file is temporarily unavailable');
  failNext(telegram, 'getFile', refusal);
  const attachment = { kind: 'file', ref: bot.upload(BYTES).file_id };
  expect(await downloadAll(connection, [attachment], signal)).toMatchObject([{ data: { length: 256 } }]);
});

test('a local Bot API server names a file on this disk', async () => {
  const token = '1:secret';
  const file_path = join(await scratchFolder(), token);
  const server = await serveOnLoopback((_request, response) =>
    sendJson(response, 200, { ok: true, result: { id: 1, username: 'our_bot', file_path } }),
  );
  afterTest(() => server.close());
  const connection = await connectTo(server.url, token);
  const download = (maxBytes) => connection.download({ ref: 'id' }, maxBytes, signal);

  const missing = await download(256).catch(String);
  expect(missing).toContain('cannot read it');
  expect(missing).not.toContain(token);
  await writeFile(file_path, BYTES);
  expect(await download(256)).toEqual(BYTES);
  await expect(download(255)).rejects.toMatchObject({ kind: 'too-large' });
});
