import { expect, test } from '@jest/globals';
import { accessibilityViolations, eventually, screenshot, startHost } from '@dsh-tack/testkit';
import { hasFocus, openChannels, partOf, savedBindings } from './settings-page.ts';

const BINDINGS = [
  { id: 'phone', platform: 'telegram', workspace: '/srv/shop', owners: [7], credentialRef: 'SHARED' },
  { id: 'family', platform: 'imessage', workspace: '/srv/blog', owners: ['+15550100'] },
  { id: 'team', platform: 'discord', workspace: '/srv/shop/', credentialRef: 'SHARED' },
  { id: 'odd', platform: 'fax' },
];

test('each binding is edited on its own under its project, and no draft is lost', async () => {
  const rows = [{ id: 'dsh-channels', config: { bindings: BINDINGS } }];
  const host = await startHost({ plugins: ['channels'], rows });
  const { page, content, open, press, sees } = await openChannels(host);
  await page.clock.install();
  const region = (id) => content.getByRole('region', { name: id });
  const [phone, family, team, added] = ['phone', 'family', 'team', 'New binding'].map((id) =>
    partOf(region(id)),
  );
  const cardsOf = (name) =>
    content.getByRole('group', { name, exact: true }).getByRole('heading', { level: 3 }).allInnerTexts();
  const saved = async (id) => (await savedBindings(host)).find((binding) => binding.id === id);

  await team.sees('This credential is also used by phone');
  await sees('This platform is not known');
  expect(await cardsOf('shop')).toEqual(['shop', 'Telegram · phone', 'Discord · team']);
  expect(await cardsOf('No project')).toEqual(['No project', 'fax · odd']);
  await screenshot(page, 'channels-projects');
  expect(await accessibilityViolations(page)).toEqual([]);

  // Saving or cancelling one form leaves the others' drafts alone.
  for (const card of [phone, family, team]) {
    await card.press('Edit');
    await card.unfold('More settings');
  }
  expect(await content.getByLabel('Read messages without a mention').count()).toBe(1);
  expect(await family.field('Poll seconds').count()).toBe(0);
  await phone.field('Permissions').selectOption('read-only');
  await phone.field('Poll seconds').fill('99');
  await phone.press('Save');
  await sees('Poll seconds: Too big');
  await screenshot(page, 'channels-refused');
  await phone.field('Poll seconds').fill(' ２０');
  await team.field('Account id').fill('123');
  await team.press('Cancel');
  expect(await hasFocus(team.button('Edit'))).toBe(true);
  await family.field('Owner ids').clear();
  await family.field('Owner ids').pressSequentially('+15550100, +1 555 0101');
  await family.field('Allowed chats').pressSequentially('any;-;+15550100, any;+;chat7');
  await family.field('Folder').fill('/srv/shop');
  await family.press('Save');
  await eventually(async () => expect(await cardsOf('shop')).toContain('iMessage · family'));
  expect(await savedBindings(host)).toMatchObject([
    expect.not.objectContaining({ permissionPreset: 'read-only' }),
    { destinations: ['any;-;+15550100', 'any;+;chat7'], owners: ['+15550100', '+1 555 0101'] },
    expect.not.objectContaining({ accountId: '123' }),
    {},
  ]);

  // An address does not follow a new binding to another platform.
  await press('Add a binding');
  await added.unfold('More settings');
  await added.field('API address').fill('http://127.0.0.1:1');
  await added.field('Platform').selectOption('weixin');
  await added.field('Folder').fill('/srv/blog');

  // A closed page asks for nothing, and its drafts are there when it opens again.
  await page.keyboard.press('Escape');
  await content.waitFor({ state: 'detached' });
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.clock.runFor(5000);
  expect(asked.filter((url) => url.endsWith('dsh-channels/status'))).toEqual([]);
  await open();
  await added.press('Save');
  await eventually(async () =>
    expect(await cardsOf('blog')).toEqual(['blog', expect.stringMatching(/^Weixin/)]),
  );
  expect((await savedBindings(host)).at(-1)).toEqual({
    ...{ id: expect.any(String), credentialRef: expect.any(String), owners: [], destinations: [] },
    ...{ platform: 'weixin', enabled: false, workspace: '/srv/blog' },
  });

  const edits = [{ path: ['bindings', 'phone', 'permissionPreset'], to: 'workspace-write' }];
  await host.call('dsh-channels/settings/save', { edits });
  await phone.press('Save');
  await sees('“Permissions” was changed elsewhere');
  expect(await phone.field('Permissions').inputValue()).toBe('read-only');
  await screenshot(page, 'channels-conflict');
  await press('Keep mine');
  await phone.button('Edit').waitFor();
  expect(await saved('phone')).toMatchObject({ permissionPreset: 'read-only', pollSeconds: 20 });

  await family.press('Set up the account');
  await eventually(async () => expect((await saved('family')).credentialRef).toMatch(/^CHANNELS_TOKEN_/));
  await team.press('Remove binding');
  await team.sees('Its sessions and its credential are kept');
});
