import { expect, test } from '@jest/globals';
import { startRig as startDiscord } from '@dsh-tack/stand-ins/discord';
import { startRig as startPhoton } from '@dsh-tack/stand-ins/photon';
import { PHONE_USER, WeixinStandIn } from '@dsh-tack/stand-ins/weixin';
import { accessibilityViolations, afterTest, eventually, screenshot, startHost } from '@dsh-tack/testkit';
import { PermissionFlagsBits as Flag } from 'discord.js';
import { encode } from 'uqr';
import { echo, useRig } from '../channel.ts';
import { CHINESE_AND_DARK, hasFocus, NARROW, openChannels, partOf, savedBindings } from './settings-page.ts';

test('Discord and iMessage are set up with a token and a code, each under its own credential', async () => {
  const host = await startHost({ plugins: ['channels'], script: echo });
  await host.newSession();
  const { page, content, press, field, unfold } = await openChannels(host);

  const setUp = async (rig, name, tokenLabel) => {
    const { platform, apiBaseUrl, grpcUrl, owners } = rig.binding;
    host.watchSecret(rig.token);
    await press('Add a binding');
    await field('Platform').selectOption(platform);
    await unfold('More settings');
    await field('API address').fill(apiBaseUrl);
    if (grpcUrl) await field('Messaging address').fill(grpcUrl);
    await partOf(content.getByRole('region', { name: 'New binding' })).press('Save');

    const card = partOf(content.getByRole('region', { name }));
    await card.field(tokenLabel).fill(rig.token);
    await card.press('Save');
    await card.sees('The token belongs to');
    await card.press('Start and get a pairing code');
    const code = await card.field('Pairing code').innerText();
    await screenshot(page, `channels-${platform}`);
    rig.write({ text: code });
    await card.sees(`Paired with ${owners[0]}`);
  };

  const discord = await useRig(startDiscord);
  await setUp(discord, 'Discord', 'Bot token');
  const invite = new URL(await content.getByRole('link', { name: 'Invite the bot' }).getAttribute('href'));
  expect(Object.fromEntries(invite.searchParams)).toEqual({
    client_id: atob(discord.token.split('.')[0]),
    scope: 'bot',
    permissions: String(
      Flag.ViewChannel |
        Flag.SendMessages |
        Flag.SendMessagesInThreads |
        Flag.AttachFiles |
        Flag.ReadMessageHistory,
    ),
  });
  await setUp(await useRig(startPhoton), 'iMessage', 'Photon credential');
  expect(new Set((await savedBindings(host)).map(({ credentialRef }) => credentialRef)).size).toBe(2);
});

test("Weixin's QR login is followed through each of its steps, in the dark", async () => {
  const weixin = await WeixinStandIn.start();
  afterTest(() => weixin.server.close());
  const { phone } = weixin;
  const binding = { id: 'home', platform: 'weixin', credentialRef: 'WEIXIN', apiBaseUrl: weixin.url };
  const rows = (workspace) => [{ id: 'dsh-channels', config: { bindings: [{ ...binding, workspace }] } }];
  const host = await startHost({ plugins: ['channels'], rows, script: echo });
  const { page, content, press, field, sees } = await openChannels(host, CHINESE_AND_DARK);
  const qr = content.getByRole('img', { name: '登录二维码' });
  const signIn = async () => {
    const [reply] = await Promise.all([page.waitForResponse('**/login'), press('用微信登录')]);
    await qr.waitFor();
    return reply;
  };

  const cancelled = await signIn();
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request === cancelled.request()),
    press('取消'),
  ]);
  await qr.waitFor({ state: 'detached' });

  await signIn();
  phone.scanAsBoundAlready();
  await sees('已经连接过');

  await signIn();
  for (const issued of [3, 4, 5]) {
    await eventually(() => expect(phone.codesIssued).toBe(issued));
    phone.expire();
  }
  await sees('二维码已过期');

  weixin.fault = () => ({ status: 403, answer: {} });
  await press('用微信登录');
  await sees('登录没有完成');
  weixin.fault = () => undefined;

  const issueCode = phone.issueCode.bind(phone);
  let issued;
  phone.issueCode = () => (issued = issueCode());
  await signIn();
  expect(await modulesOf(page, qr)).toEqual(encode(issued.qrcode_img_content, { border: 4 }).data);
  await page.setViewportSize(NARROW);
  expect(await accessibilityViolations(page)).toEqual([]);
  await screenshot(page, 'channels-weixin');

  phone.scan({ digits: '4821' });
  const digits = field('手机上显示的数字');
  await digits.fill('1111');
  await digits.press('Enter');
  await sees('数字不正确');
  await eventually(async () => expect(await hasFocus(digits)).toBe(true));
  await page.keyboard.type('４８ 21\n');
  await sees('请在手机上确认');
  host.watchSecret(phone.confirm().token);
  await sees('已登录');
  await sees(PHONE_USER);
  await press('启动');
  await sees('运行中');
  expect(weixin.violations).toEqual([]);
});

/** Which modules are dark in what the browser really painted. */
async function modulesOf(page, qr) {
  const side = Number((await qr.getAttribute('viewBox')).split(' ').at(-1));
  return page.evaluate(
    async ({ png, side }) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
      pen.drawImage(picture, 0, 0);
      const middles = Array.from({ length: side }, (_, index) => ((index + 0.5) * picture.width) / side);
      return middles.map((y) => middles.map((x) => pen.getImageData(x, y, 1, 1).data[0] < 128));
    },
    { png: [...(await qr.screenshot())], side },
  );
}
