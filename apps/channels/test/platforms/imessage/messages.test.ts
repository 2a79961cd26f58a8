import { randomBytes } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { Refusal } from '@dsh-tack/stand-ins/photon';
import { eventually } from '@dsh-tack/testkit';
import { CHAT, OWNER, signal, startLine } from './connection.ts';

const GROUP = 'any;+;chat1234';
const photo = { fileName: 'IMG_1.HEIC', mimeType: 'image/heic', data: randomBytes(200_000) };
const payload = { fileName: 'A1.pluginPayloadAttachment', data: randomBytes(10) };
const voice = { fileName: 'Audio Message.caf', data: randomBytes(10) };
const app = { balloonBundleId: 'com.apple.messages.MSMessageExtensionBalloonPlugin:TEAM:app' };
const linkPreview = { balloonBundleId: 'com.apple.messages.URLBalloonProvider' };
const only = (text) => ({ text, attachments: [] });
const unusable = (what) => ({ unusable: expect.stringContaining(what) });

test.each([
  [
    'a caption',
    'what is this?',
    { files: [photo] },
    { text: 'what is this?', attachments: [{ kind: 'image', name: 'IMG_1.HEIC', size: 200_000 }] },
  ],
  ['a subject', 'body', { fields: { subject: 'Subject' } }, only('Subject\nbody')],
  ['a mark left by dictation', 'run\uFFFCtests\uFFFC', {}, only('run tests')],
  [
    'a link preview',
    'https://example.com/a',
    { files: [payload], content: linkPreview },
    only('https://example.com/a'),
  ],
  ['a hidden attachment', 'text', { files: [{ ...photo, isHidden: true }] }, only('text')],
  [
    'a transcript',
    'run the tests',
    { files: [voice], fields: { isAudioMessage: true } },
    only('run the tests'),
  ],
  [
    "an app's link",
    '',
    {
      files: [photo],
      content: { ...app, miniApp: { url: 'https://example.com/d', layout: { caption: 'Plan' } } },
    },
    only('Plan\nhttps://example.com/d'),
  ],
  ['audio alone', '', { files: [voice], fields: { isAudioMessage: true } }, unusable('audio')],
  ['a sticker', '', { files: [{ ...photo, isSticker: true }] }, unusable('sticker')],
  ['a game', '', { content: { ...app, miniApp: { url: 'data:?move=1' } } }, unusable('app')],
  ['a damaged message', 'delete the', { fields: { isCorrupt: true } }, unusable('damaged')],
])('%s reaches the core as the sender meant it', async (_name, text, more, expected) => {
  const { write, messages } = await startLine();
  const { guid } = write(text, { ...more, at: 1234 });
  const [inbound] = await messages(1);
  expect(inbound).toMatchObject({
    ...expected,
    key: guid,
    chat: CHAT,
    senderId: OWNER,
    sentAt: 1234,
    isAddressed: true,
  });
  expect('unusable' in inbound).toBe('unusable' in expected);
});

test('what Apple generates is no message', async () => {
  const { write, receive } = await startLine();
  write('Loved “Done”', { fields: { reactionTargetGuid: 'A', reaction: {} } });
  write('', { files: [{ ...photo, isSticker: true }], fields: { reactionTargetGuid: 'A' } });
  write('I’m driving', { fields: { isAutoReply: true } });
  write('Renamed', { fields: { itemType: 'MESSAGE_ITEM_TYPE_GROUP_NAME_CHANGE' } });
  write('Activated', { fields: { isSystemMessage: true } });
  write('Your bill', { fields: { isServiceMessage: true } });
  write('taken back', { fields: { dateRetracted: { seconds: 1 } } });
  write('');
  write('real', { fields: { replyToGuid: 'unrelated' } });
  expect((await receive()).messages).toMatchObject([{ text: 'real' }]);
});

test('a sender is named in canonical form, and an SMS is not taken for the owner', async () => {
  const { write, messages } = await startLine();
  write('one', { from: 'Dev@Example.com' });
  write('two', { service: 'SMS' });
  expect((await messages(2)).map(({ senderId }) => senderId)).toEqual(['dev@example.com', `sms:${OWNER}`]);
});

test('in a group, only a mention of the line or a reply to it is addressed', async () => {
  const { line, write, messages } = await startLine();
  const say = (text, more = {}) => write(text, { chatGuid: GROUP, ...more });
  const mention = (address, start) => ({ content: { mentions: [{ address, start, length: 3 }] } });
  const talk = say('lunch?');
  const ours = line.send({ chatGuid: GROUP, text: 'Done', formatting: [] });
  say('Bob look', mention('bob@example.com', 0));
  say('yes', { fields: { replyTargetGuid: talk.guid } });
  say('@Bot, /stop', mention(line.number, 1));
  say('ask Bot too', mention(line.number, 4));
  say('again', { fields: { replyTargetGuid: ours.guid } });
  expect((await messages(6)).map(({ text, quote, isAddressed }) => [text, quote, isAddressed])).toEqual([
    ['lunch?', undefined, false],
    ['Bob look', undefined, false],
    ['yes', 'lunch?', false],
    ['/stop', undefined, true],
    ['ask Bot too', undefined, true],
    ['again', 'Done', true],
  ]);
});

test("a reply brings its original's words and photo, after a passing failure too, and a stranger's costs nothing", async () => {
  const { write, receive, messages, failNext, count } = await startLine();
  const fields = { replyTargetGuid: write('the error', { files: [photo] }).guid };
  write('psst', { fields, from: '+12025550199' });
  write('fix this', { fields });
  write('and this', { fields: { replyTargetGuid: 'GONE' } });
  failNext('GetMessage', new Refusal('UNAVAILABLE', 'serviceUnavailable'));
  await expect(receive()).rejects.toMatchObject({ problem: { code: 'reconnecting' } });
  expect((await messages(4)).slice(2)).toMatchObject([
    { text: 'fix this', quote: 'the error', attachments: [{ name: photo.fileName }] },
    unusable('reply'),
  ]);
  expect(count('GetMessage')).toBe(3);
});

test('a reply to something unusable is declined, not run without it', async () => {
  const { write, messages } = await startLine();
  const { guid } = write('', { files: [photo], fields: { isAudioMessage: true } });
  write('do what this says', { fields: { replyTargetGuid: guid } });
  expect((await messages(2))[1]).toMatchObject(unusable('audio'));
});

test('a download gives the picture of a Live Photo, and stops past its limit', async () => {
  const { connection, write, messages } = await startLine();
  write('', { files: [photo] });
  const [attachment] = (await messages(1))[0].attachments;
  expect(photo.data.equals(await connection.download(attachment, 200_000, signal))).toBe(true);
  await expect(connection.download(attachment, 199_999, signal)).rejects.toMatchObject({ kind: 'too-large' });
});

test('an attachment is awaited until it is listed, and then until it is ready', async () => {
  const { connection, line, write, messages, count } = await startLine();
  const message = write('\uFFFC');
  const [attachment] = (await messages(1))[0].attachments;
  const downloading = connection.download(attachment, 1e6, signal);
  await eventually(() => expect(count('GetMessage')).toBeGreaterThan(0));
  const file = { ...photo, isPending: true };
  message.content.attachments.push(line.keep(file));
  await eventually(() => expect(count('DownloadAttachment')).toBeGreaterThan(0));
  file.isPending = false;
  expect(photo.data.equals(await downloading)).toBe(true);
});
