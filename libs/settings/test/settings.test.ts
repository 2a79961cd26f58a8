import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { eventually, startHost } from '@dsh-tack/testkit';
import { SettingsEditor } from '../src/client/index.ts';

const TOKEN = `ghp_${'c4Na'.repeat(9)}`;
const phone = { id: 'phone', workspace: '/shop' };

async function boot({ config = {}, stored = undefined } = {}) {
  const name = new URL('fixtures/plugin.ts', import.meta.url).href;
  const host = await startHost({
    rows: [{ insert: [{ id: 'sample-row', name, config }] }],
    settings: stored && { sample: stored },
  });
  const file = join(host.home, 'settings.yaml');
  const openPage = async () => {
    const editor = new SettingsEditor('sample', host.url);
    await editor.refresh();
    return editor;
  };
  return { host, file, openPage, current: async () => (await host.call('sample/settings/read')).value };
}

test("the user's file lies over the row's config, and that over the defaults", async () => {
  const { current } = await boot({ config: { greeting: 'row', retries: 5 }, stored: { greeting: 'file' } });
  expect(await current()).toMatchObject({ greeting: 'file', retries: 5, credentialRef: 'SAMPLE_TOKEN' });
});

test('a bad row config fails at load, naming the row and the field but not the value', async () => {
  const error = await boot({ config: { credentialRef: TOKEN } }).catch((failure) => failure);
  expect(error.message).toMatch(/row sample-row is not valid\. credentialRef: Give the name/);
  expect(error.message).not.toContain(TOKEN);
});

describe('two pages', () => {
  test('saving different fields both win, and the file holds nothing else', async () => {
    const { openPage, file, host } = await boot();
    const [left, right] = [await openPage(), await openPage()];
    expect(await Promise.all([left.set(['greeting'], 'hi'), right.set(['retries'], 3)])).toEqual([
      true,
      true,
    ]);
    expect((await readFile(file, 'utf8')).split('\n').sort()).toEqual([
      '',
      '  greeting: hi',
      '  retries: 3',
      'sample:',
    ]);
    expect(await host.call('sample/heard')).toMatchObject({ greeting: 'hi', retries: 3 });
  });

  test('changing one list in different places both win', async () => {
    const { openPage, current } = await boot({ config: { bindings: [phone] } });
    const pages = [await openPage(), await openPage(), await openPage()];
    await Promise.all([
      pages[0].set(['bindings', 'phone', 'enabled'], true),
      pages[1].set(['bindings', 'phone', 'workspace'], '/new'),
      pages[2].set(['bindings', 'desk'], { id: 'desk', workspace: '/blog' }),
    ]);
    expect((await current()).bindings).toEqual([
      { id: 'phone', workspace: '/new', enabled: true },
      { id: 'desk', workspace: '/blog', enabled: false },
    ]);
  });

  test.each([
    ['mine', 'right'],
    ['theirs', 'left'],
  ])(
    'saving the same field lose nothing: both values show, and keeping %s gives %s',
    async (keep, winner) => {
      const { openPage, current } = await boot();
      const [left, right] = [await openPage(), await openPage()];
      right.edit(['greeting'], 'right');
      right.edit(['retries'], 7);
      await left.set(['greeting'], 'left');
      await right.refresh();

      expect(await right.save()).toBe(false);
      const { conflicts } = right.getState();
      expect(conflicts).toEqual([{ path: ['greeting'], mine: 'right', theirs: 'left' }]);
      expect(right.value).toMatchObject({ greeting: 'right', retries: 7 });
      expect(await current()).toMatchObject({ greeting: 'left', retries: 1 });

      await right.resolve(conflicts[0], keep);
      expect(await current()).toMatchObject({ greeting: winner, retries: 7 });
      expect(right.hasChanges()).toBe(false);
    },
  );

  test('conflict across a restart, when revisions begin again', async () => {
    const { openPage, host } = await boot();
    const [left, right] = [await openPage(), await openPage()];
    await left.set(['greeting'], 'left');
    await host.restart();
    expect(await right.set(['greeting'], 'right')).toBe(false);
  });

  test('an edit inside an item that the other page removed is a conflict', async () => {
    const { openPage, current } = await boot({ stored: { bindings: [phone] } });
    const [left, right] = [await openPage(), await openPage()];
    await left.set(['bindings', 'phone'], undefined);
    expect(await right.set(['bindings', 'phone', 'workspace'], '/new')).toBe(false);
    expect(right.getState().conflicts).toEqual([{ path: ['bindings', 'phone', 'workspace'], mine: '/new' }]);
    expect((await current()).bindings).toEqual([]);
  });
});

test("a write through the host's own API at the same moment is kept", async () => {
  const { openPage, host, current } = await boot();
  const page = await openPage();
  for (let round = 2; round < 12; round += 1) {
    await Promise.all([
      host.rpc('settings.update', { ns: 'sample', patch: { retries: round } }),
      page.set(['greeting'], `round ${round}`),
    ]);
    expect(await current()).toMatchObject({ greeting: `round ${round}`, retries: round });
  }
});

test('what is typed while a save is on its way is saved next, with no conflict against itself', async () => {
  const { openPage, current } = await boot();
  const page = await openPage();
  const unsubscribe = page.subscribe(() => {
    if (page.getState().phase !== 'saving') return;
    unsubscribe();
    page.edit(['greeting'], 'hello');
  });
  await page.set(['greeting'], 'changed');
  expect([page.value.greeting, page.hasChanges()]).toEqual(['hello', true]);
  expect(await page.save()).toBe(true);
  expect((await current()).greeting).toBe('hello');
});

test('a draft survives a host that is down, and Retry saves it', async () => {
  const { openPage, host, current } = await boot();
  const page = await openPage();
  await host.stop();
  expect(await page.set(['greeting'], 'kept')).toBe(false);
  expect(page.getState()).toMatchObject({ phase: 'failed', error: { code: 'offline' } });
  await host.start();
  expect(await page.retry()).toBe(true);
  expect((await current()).greeting).toBe('kept');
});

test('bad values and secrets are refused with the reason, and nothing is written', async () => {
  const { host, file } = await boot({ stored: { retries: 1 } });
  host.watchSecret(TOKEN);
  const before = await readFile(file, 'utf8');
  const saved = await host.call('sample/settings/read');
  const save = (key, to) =>
    host.call('sample/settings/save', { edits: [{ path: [key], from: saved.value[key], to }] });

  await expect(save('retries', -1)).rejects.toThrow(/^retries: /);
  await expect(save('apiBaseUrl', 'http://api.example')).rejects.toThrow('https');
  await expect(save('proxyUrl', 'http://ada:hunter2@proxy.example')).rejects.toThrow('environment variable');
  await expect(save('greting', 'hi')).rejects.toThrow('There is no setting greting');
  await expect(save('__proto__', {})).rejects.toThrow('Not a setting');
  await expect(save('greeting', TOKEN)).rejects.toMatchObject({ code: 'secret-in-settings' });
  await expect(save('credentialRef', 'two words')).rejects.toThrow('name of a credential');
  expect(await readFile(file, 'utf8')).toBe(before);
});

describe('a file edited by hand', () => {
  test('applies live, with a byte order mark, CRLF and stray spaces, and keeps its comments', async () => {
    const { host, file, openPage } = await boot({ stored: { retries: 1 } });
    await writeFile(
      file,
      '\ufeff# mine\r\nsample:\r\n  apiBaseUrl: " https://ghe.example/api/v3/ "\r\n  proxyUrl:\r\n',
    );
    await eventually(async () =>
      expect((await host.call('sample/heard')).apiBaseUrl).toBe('https://ghe.example/api/v3'),
    );
    expect(await (await openPage()).set(['retries'], 2)).toBe(true);
    expect(await readFile(file, 'utf8')).toContain('# mine');
  });

  test('with a bad value stops actions, not the host, until a page or the file corrects it', async () => {
    const { host, openPage } = await boot({ stored: { greeting: 'file', retries: 'many' } });
    await expect(host.call('sample/act')).rejects.toThrow(/sample settings are not valid \(retries: /);
    const page = await openPage();
    expect(page.getState().saved.problem).toContain('retries');
    expect(await page.set(['retries'], 2)).toBe(true);
    expect(await host.call('sample/act')).toBe('file');
  });

  test('with an unknown key names the key, and no reply holds a token left there', async () => {
    const { host } = await boot({ stored: { token: 'leftover-canary' } });
    const snapshot = await host.call('sample/settings/read');
    expect(snapshot.ignoredKeys).toEqual(['token']);
    expect(JSON.stringify([snapshot, await host.rpc('settings.describe'), host.output])).not.toContain(
      'leftover-canary',
    );
  });
});
