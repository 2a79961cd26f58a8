import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { discord as platform } from '../../../src/platforms/discord/discord.ts';
import { OWNER, signal, startDiscord, STRANGER } from './connected.ts';

const PHOTO = { name: 'a b.png', mediaType: 'image/png', data: Uint8Array.of(1, 2, 3) };
const COPY = { type: 0, content: '', mentions: [], attachments: [], embeds: [], flags: 0 };

async function reading({ messageContent = false, ...options } = {}) {
  const world = await startDiscord(options);
  world.bot.mayReadContent = messageContent;
  const heard = await world.listen({ messageContent });
  await heard.ready();
  const read = (text, more = {}) => {
    const { id } = world.write(text, more);
    return eventually(() => {
      const message = heard.messages.find(({ key }) => key === id);
      expect(message).toBeDefined();
      return message;
    });
  };
  return { ...world, heard, read, channel: world.bot.addChannel('general') };
}

test('an owner is an id or a mention, never a name', () => {
  const ids = [OWNER, ` <@${OWNER}> `, `<@!${OWNER}>`, 'someone', '42'].map((text) =>
    platform.userIdOf(text),
  );
  expect(ids).toEqual([OWNER, OWNER, OWNER, undefined, undefined]);
});

test('in a server, a mention, its role, a reply or its own thread addresses the bot', async () => {
  const { bot, read, write, channel } = await reading({ messageContent: true });
  const own = write('Done', { from: bot.id, channel });
  const thread = bot.addThread(channel, 'plans');
  for (const [text, more, isAddressed, expected = text] of [
    ['just talk', {}, false],
    [`<@${STRANGER}> /stop`, {}, false, '@user6666 /stop'],
    [`${bot.mention} /stop`, {}, true, '/stop'],
    [`/stop <@!${bot.id}>`, {}, true, '/stop'],
    [`<@&${bot.roleId}>, fix it`, {}, true, 'fix it'],
    [`ask ${bot.mention} why`, {}, true, 'ask @our_bot why'],
    [bot.mention, {}, true, '/help'],
    ['again', { replyTo: own }, true],
    ['not yet', { channel: thread }, false],
    [`${bot.mention} join`, { channel: thread }, true, 'join'],
    ['go on', { channel: thread }, true],
  ]) {
    expect(await read(text, { channel, ...more })).toMatchObject({ isAddressed, text: expected });
  }
});

test('without the intent, words that Discord hides are declined with the reason', async () => {
  const { bot, read, write, channel } = await reading();
  const unusable = expect.stringContaining('messageContent');
  expect(await read(`<@&${bot.roleId}> hi`, { channel })).toMatchObject({ isAddressed: true, unusable });
  expect(await read('talk', { channel })).toMatchObject({ isAddressed: false });
  const replyTo = write('secret', { from: STRANGER, channel });
  expect((await read(`${bot.mention} look`, { channel, replyTo })).quote).toMatch(/hides/);
});

test("bots, webhooks and Discord's own notices never get through", async () => {
  const { bot, read, write, heard } = await reading();
  write('ours', { from: bot.id, channel: bot.directChat(OWNER) });
  write('hook', { more: { webhook_id: STRANGER } });
  write('', { more: { type: 6 } });
  await read('real');
  expect(heard.texts()).toEqual(['real']);
});

test('markup reads as the sender saw it, except in code', async () => {
  const { read, channel } = await reading();
  const id = '123456789012345678';
  const { text } = await read(
    `<#${channel.id}> <a:party:${id}> <t:1618953630:R> </deploy now:${id}> <#1> </div> \`<:a:${id}>\``,
  );
  expect(text).toBe(`#general :party: 2021-04-20T21:20:30Z /deploy now <#1> </div> \`<:a:${id}>\``);
});

test('replies, forwards, stickers, polls and titles are kept, and link previews are not', async () => {
  const { bot, read, write, channel } = await reading();
  const preview = { type: 'rich', url: 'https://example.test/a', description: 'Made by Discord' };
  const linked = await read('see https://example.test/a', { more: { embeds: [preview] } });
  expect(linked).toMatchObject({ text: 'see https://example.test/a', quote: undefined });

  const replyTo = write('/stop', { files: [PHOTO] });
  expect(await read('this', { replyTo })).toMatchObject({
    text: 'this',
    quote: '/stop',
    attachments: [{ kind: 'image' }],
  });

  const alert = { type: 'rich', title: 'Build failed', fields: [{ name: 'Job', value: 'lint' }] };
  const message_snapshots = [{ message: { ...COPY, content: preview.url, embeds: [preview, alert] } }];
  const forward = await read('', { more: { message_snapshots } });
  expect(forward).toMatchObject({
    text: '',
    quote: `${preview.url}\nBuild failed\nJob: lint`,
    unusable: undefined,
  });

  const components = [{ type: 17, components: [{ type: 10, content: 'Disk full' }] }];
  const laidOut = await read('', { more: { message_snapshots: [{ message: { ...COPY, components } }] } });
  expect(laidOut).toMatchObject({ quote: 'Disk full', unusable: undefined });

  const answers = [{ poll_media: { text: 'Yes', emoji: { name: '👍' } } }, { poll_media: { text: 'No' } }];
  expect((await read('', { more: { poll: { question: { text: 'Ship?' }, answers } } })).text).toBe(
    '[Poll] Ship?\n- 👍 Yes\n- No',
  );
  expect((await read('hi', { more: { sticker_items: [{ name: 'Wave' }] } })).text).toBe(
    'hi\n[Sticker: Wave]',
  );
  expect((await read('', { files: [PHOTO], more: { flags: 1 << 13 } })).unusable).toBe('a voice message');

  const post = bot.addThread(channel, 'Crash on start');
  const first = await read(`${bot.mention} why?`, { channel: post, id: post.id });
  expect(first.text).toBe('Crash on start\nwhy?');
});

test('an attachment is fetched within its limit, from Discord alone, and again if its address has expired', async () => {
  const { discord, bot, heard, read } = await reading({ checksSchema: true });
  const [attachment] = (await read('', { files: [PHOTO] })).attachments;
  expect(attachment).toMatchObject({ kind: 'image', name: 'a b.png', size: 3 });
  const download = async (file, maxBytes) => [...(await heard.connection.download(file, maxBytes, signal))];
  expect(await download(attachment, 3)).toEqual([1, 2, 3]);
  await expect(download(attachment, 2)).rejects.toMatchObject({ kind: 'too-large' });
  bot.signature += 1;
  expect(await download(attachment, 100)).toEqual([1, 2, 3]);

  discord.cdnStatus = 503;
  await expect(download(attachment, 100)).rejects.toMatchObject({ problem: { code: 'reconnecting' } });

  const elsewhere = await startDiscord();
  const ref = attachment.ref.replace(/http:\/\/[^/]+/, new URL(elsewhere.discord.apiBaseUrl).origin);
  await expect(download({ ...attachment, ref }, 3)).rejects.toThrow("is not Discord's");
});
