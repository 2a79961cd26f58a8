import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { withinService } from '../../../src/platforms/weixin/addresses.ts';
import { callsTo, connect, failNext, signal } from './connection.ts';

const DATA = randomBytes(48);

async function receiving(kind, change = () => undefined) {
  const connected = await connect();
  const item = connected.bot.itemOf({ kind, name: '报告.pdf', data: DATA });
  change(item[`${kind}_item`], connected.service);
  const [attachment] = (await connected.hear({ items: [item] })).attachments;
  const download = async (maxBytes = 1000) =>
    Buffer.from(await connected.connection.download(attachment, maxBytes, signal));
  return { ...connected, attachment, download };
}

test.each([
  ['image', { kind: 'image' }],
  ['file', { kind: 'file', name: '报告.pdf', size: 48 }],
  ['video', { kind: 'file', name: 'video.mp4' }],
])('a received %s is decrypted', async (kind, expected) => {
  const { attachment, download } = await receiving(kind);
  expect(attachment).toMatchObject(expected);
  expect(await download()).toEqual(DATA);
});

test("a key may be raw bytes, and an image's own key outranks it", async () => {
  const raw = await receiving('image', (image) => {
    image.media.aes_key = Buffer.from(image.aeskey, 'hex').toString('base64');
    delete image.aeskey;
  });
  const both = await receiving('image', ({ media }) => (media.aes_key = btoa('0'.repeat(32))));
  expect([await raw.download(), await both.download()]).toEqual([DATA, DATA]);
});

test('the limit is on the plain size', async () => {
  const { download } = await receiving('file');
  expect(await download(48)).toEqual(DATA);
  await expect(download(47)).rejects.toMatchObject({ kind: 'too-large' });
});

test('a bad key or a file that is gone is an error, never content', async () => {
  const badKey = await receiving('file', ({ media }) => (media.aes_key = btoa('short')));
  await expect(badKey.download()).rejects.toThrow('could not be decrypted');
  const gone = await receiving('file', ({ media }) => (media.encrypt_query_param = 'gone'));
  await expect(gone.download()).rejects.toThrow('HTTP 404');
});

test('a full address and a redirect are followed within the service', async () => {
  let address;
  const { service, download } = await receiving('file', ({ media }, { cdnUrl }) => {
    address = `${cdnUrl}/download?encrypted_query_param=${encodeURIComponent(media.encrypt_query_param)}`;
    Object.assign(media, { full_url: address, encrypt_query_param: '' });
  });
  failNext(service, 'download', { status: 302, headers: { location: address }, answer: {} });
  expect(await download()).toEqual(DATA);
});

test("a full address on the API's own server needs no cdnBaseUrl", async () => {
  const { service, bot, connection, hear } = await connect({ binding: { cdnBaseUrl: undefined } });
  const item = bot.itemOf({ kind: 'file', name: 'a.pdf', data: DATA });
  const { media } = item.file_item;
  // With no parameter there is no other address to ask.
  media.full_url = `${service.cdnUrl}/download?encrypted_query_param=${encodeURIComponent(media.encrypt_query_param)}`;
  delete media.encrypt_query_param;
  const [attachment] = (await hear({ items: [item] })).attachments;
  expect(await connection.download(attachment, 48, signal)).toEqual(DATA);
});

test('an address that is refused is not asked, and the configured CDN is used where it can be', async () => {
  const refused = ({ url }) => `${url.replace('//', '//name@')}/c2c/elsewhere`;
  const { service, download } = await receiving('file', ({ media }, own) => (media.full_url = refused(own)));
  expect(await download()).toEqual(DATA);
  failNext(service, 'download', { status: 302, headers: { location: refused(service) }, answer: {} });
  await expect(download()).rejects.toThrow("not on Weixin's CDN");
  expect(callsTo(service, 'elsewhere')).toEqual([]);
});

const TENCENT = 'https://ilinkai.weixin.qq.com';

test.each([
  ['https://idc-2.weixin.qq.com', TENCENT, true],
  ['https://ilinkai.wechat.com', TENCENT, true],
  ['http://idc-2.weixin.qq.com', TENCENT, false],
  ['https://idc-2.weixin.qq.com:8443', TENCENT, false],
  ['https://weixin.qq.com.example', TENCENT, false],
  ['https://ilinkai.weixin.qq.com@other.example', TENCENT, false],
  ['http://127.0.0.1:2', TENCENT, false],
  ['not an address', TENCENT, false],
  ['http://localhost:2', 'http://127.0.0.1:1', true],
  [TENCENT, 'http://127.0.0.1:1', false],
  ['https://relay.example/other', 'https://relay.example/ilink', true],
  [TENCENT, 'https://relay.example', false],
])('%s is within the service at %s: %s', (offered, configured, isWithin) => {
  expect(withinService(offered, configured) !== undefined).toBe(isWithin);
});
