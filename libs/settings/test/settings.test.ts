import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { eventually, startHost } from '@dsh-tack/testkit';
import { SettingsEditor } from '../src/client/index.ts';

const TOKEN = `ghp_${'c4Na'.repeat(9)}`;
const PASTED_TOKEN = `ghp_${'p4St'.repeat(9)}`;
const phone = { id: 'phone', workspace: '/shop' };

const rowOf = (namespace, config = {}) => ({
  id: `${namespace}-row`,
  name: new URL(`fixtures/plugin.ts?namespace=${namespace}`, import.meta.url).href,
  config,
});

function pluginIn(host, namespace) {
  const openPage = async () => {
    const editor = new SettingsEditor(namespace, host.url);
    await editor.refresh();
    return editor;
  };
  const current = async () => (await host.call(`${namespace}/settings/read`)).value;
  return { host, file: join(host.home, 'settings.yaml'), openPage, current };
}

async function boot({ config = {}, stored = undefined } = {}) {
  const row = rowOf('sample', config);
  const host = await startHost({
    rows: [{ insert: [row] }],
    settings: stored === undefined ? undefined : { sample: stored },
  });
  return { row, ...pluginIn(host, 'sample') };
}

/** What the shared host boots with beside `sample`: a copy of the plugin for each of these, which one test uses. */
const COPIES = {
  layered: { config: { greeting: 'row', retries: 5 }, stored: { greeting: 'file' } },
  listed: { config: { bindings: [phone] } },
  mistyped: { stored: { greeting: 'file', retries: 'many' } },
  dashless: { stored: { bindings: phone } },
  pasted: { stored: { bindings: [{ ...phone, token: PASTED_TOKEN }] } },
  leftover: { stored: { token: 'leftover-canary' } },
};

let shared;
beforeAll(async () => {
  const copies = Object.entries(COPIES);
  const host = await startHost({
    rows: [{ insert: [rowOf('sample'), ...copies.map(([name, { config }]) => rowOf(name, config))] }],
    settings: Object.fromEntries(copies.map(([name, { stored }]) => [name, stored])),
  });
  shared = pluginIn(host, 'sample');
});

const copy = (namespace) => pluginIn(shared.host, namespace);

/** The shared host, with these settings and no others. */
async function reset(stored = {}) {
  const edits = Object.entries(await shared.current()).map(([key, from]) => ({
    path: [key],
    from,
    to: stored[key],
  }));
  await shared.host.call('sample/settings/save', { edits });
  return shared;
}

test("the user's file lies over the row's config, and that over the defaults", async () => {
  const { current } = copy('layered');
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
    const { openPage, current } = copy('listed');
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
      const { openPage, current } = await reset();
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
    const { openPage, host } = await reset();
    const [left, right] = [await openPage(), await openPage()];
    await left.set(['greeting'], 'left');
    await host.restart();
    expect(await right.set(['greeting'], 'right')).toBe(false);
  });

  test.each([
    ['workspace', 'save'],
    ['note', 'save'],
    ['workspace', 'refresh'],
  ])(
    'an edit of %s in an item that the other page removed conflicts on %s, and can be kept',
    async (field, step) => {
      const { openPage, current } = await reset({ bindings: [phone] });
      const [left, right] = [await openPage(), await openPage()];
      right.edit(['bindings', 'phone', field], '/new');
      await left.set(['bindings', 'phone'], undefined);
      await right[step]();

      const mine = { ...phone, enabled: false, [field]: '/new' };
      const { conflicts } = right.getState();
      expect(conflicts).toEqual([{ path: ['bindings', 'phone'], mine }]);
      expect((await current()).bindings).toEqual([]);
      await right.resolve(conflicts[0], 'mine');
      expect((await current()).bindings).toEqual([mine]);
    },
  );

  test('with conflicts from two saves, each is saved as it is settled', async () => {
    const { openPage, current } = await reset();
    const [left, right] = [await openPage(), await openPage()];
    await Promise.all([left.set(['greeting'], 'left'), left.set(['retries'], 2)]);
    await Promise.all([right.set(['greeting'], 'right'), right.set(['retries'], 3)]);
    for (const conflict of right.getState().conflicts) await right.resolve(conflict, 'mine');
    expect(await current()).toMatchObject({ greeting: 'right', retries: 3 });
  });

  test("an edit that was undone does not hide the other page's value", async () => {
    const { openPage } = await reset();
    const [left, right] = [await openPage(), await openPage()];
    right.edit(['greeting'], 'hello!');
    right.edit(['greeting'], 'hello');
    await left.set(['greeting'], 'left');
    await right.set(['retries'], 2);
    expect(right.value.greeting).toBe('left');
  });
});

test("a write through the host's own API at the same moment is kept", async () => {
  const { openPage, host, current } = await reset();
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
  const { openPage, current } = await reset();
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

test('drafts survive a host that is down and stay on show when another save succeeds, and Retry saves them all', async () => {
  const { openPage, host, current } = await reset();
  const [single, page] = [await openPage(), await openPage()];
  await host.stop();
  expect(await single.set(['apiBaseUrl'], 'https://kept.example')).toBe(false);
  expect(single.getState()).toMatchObject({ phase: 'failed', error: { code: 'offline' } });
  await Promise.all([page.set(['greeting'], 'kept'), page.set(['retries'], 2)]);
  await host.start();
  expect(await single.retry()).toBe(true);
  expect((await current()).apiBaseUrl).toBe('https://kept.example');

  expect(await page.set(['credentialRef'], 'OTHER')).toBe(true);
  expect(page.getState()).toMatchObject({ phase: 'failed', error: { code: 'offline' } });
  expect(await page.retry()).toBe(true);
  expect(page.getState().phase).toBe('saved');
  expect(await current()).toMatchObject({ greeting: 'kept', retries: 2, credentialRef: 'OTHER' });
});

test('a plugin that is disabled and enabled again has its settings, and an open page goes on', async () => {
  const { openPage, host, row } = await boot({ stored: { greeting: 'file' } });
  const page = await openPage();
  await host.setRows([{ insert: [{ ...row, disabled: true }] }]);
  await eventually(() => expect(host.call('sample/act')).rejects.toThrow('404'));
  expect(await page.set(['retries'], 2)).toBe(false);
  await host.setRows([{ insert: [row] }]);
  await eventually(async () => expect(await host.call('sample/act')).toBe('file'));
  expect(await page.retry()).toBe(true);
  expect(await host.call('sample/heard')).toMatchObject({ greeting: 'file', retries: 2 });
});

test('bad values and secrets are refused with the reason, and nothing is written', async () => {
  const { host, file } = await reset({ retries: 1 });
  host.watchSecret(TOKEN);
  const before = await readFile(file, 'utf8');
  const saved = await host.call('sample/settings/read');
  const save = (key, to) =>
    host.call('sample/settings/save', { edits: [{ path: [key], from: saved.value[key], to }] });

  await expect(save('retries', -1)).rejects.toThrow(/^retries: /);
  await expect(save('apiBaseUrl', 'http://api.example')).rejects.toThrow('https');
  await expect(save('apiBaseUrl', `https://a${'/'.repeat(500_000)}b`)).rejects.toThrow('2048');
  await expect(save('proxyUrl', 'http://ada:hunter2@proxy.example')).rejects.toThrow('environment variable');
  await expect(save('greting', 'hi')).rejects.toThrow('There is no setting greting');
  await expect(save('__proto__', {})).rejects.toThrow('Not a setting');
  await expect(save('greeting', TOKEN)).rejects.toMatchObject({ code: 'secret-in-settings' });
  await expect(save('credentialRef', 'two words')).rejects.toThrow('name of a credential');
  expect(await readFile(file, 'utf8')).toBe(before);
});

test('a full disk keeps the file and the draft, and a kill keeps the file', async () => {
  const { host, file, openPage, current } = await reset({ greeting: 'before' });
  const before = await readFile(file, 'utf8');
  const page = await openPage();
  const full = host.breakDisk({ path: 'settings.yaml', containing: 'after', effect: 'full' });
  expect(await page.set(['greeting'], 'after')).toBe(false);
  expect(page.getState().error.message).toContain('Free some disk space');
  expect([await readFile(file, 'utf8'), (await current()).greeting]).toEqual([before, 'before']);
  full.mend();
  expect(await page.retry()).toBe(true);

  const kill = host.breakDisk({ path: 'settings.yaml', containing: 'lost', effect: 'kill' });
  expect(await page.set(['greeting'], 'lost')).toBe(false);
  await kill.struck();
  await host.start();
  expect((await current()).greeting).toBe('after');
  expect(await page.retry()).toBe(false);
  expect(page.getState().error.message).toContain(`${file}.lock is in the way`);
  await rm(`${file}.lock`);
  expect(await page.retry()).toBe(true);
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
    const { host, openPage } = copy('mistyped');
    await expect(host.call('mistyped/act')).rejects.toThrow(/mistyped settings are not valid \(retries: /);
    const page = await openPage();
    expect(page.getState().saved.problem).toEqual({
      en: expect.stringContaining('retries'),
      zh: expect.stringMatching(/设置无效（retries：\p{sc=Han}/u),
    });
    expect(await page.set(['retries'], 2)).toBe(true);
    expect(await host.call('mistyped/act')).toBe('file');
  });

  test('whose section is empty gives the row its say, at boot and live', async () => {
    const { host, file, openPage } = await boot({ config: { greeting: 'row' }, stored: null });
    const heard = (greeting) =>
      eventually(async () => expect(await host.call('sample/heard')).toMatchObject({ greeting }));
    expect(await host.call('sample/act')).toBe('row');
    const page = await openPage();
    expect(await page.set(['retries'], 2)).toBe(false);
    expect(page.getState().error.message).toContain('"sample:" in settings.yaml has nothing under it');

    await writeFile(file, 'sample:\n  greeting: file\n');
    await heard('file');
    expect(await page.retry()).toBe(true);
    await writeFile(file, 'sample:\n  # greeting: file\n');
    await heard('row');
  });

  test.each(['sample:\n  greeting:file\n', 'sample:\n  - greeting: file\n'])(
    'whose section is no map stops actions, at boot and live: %j',
    async (text) => {
      const { host, file } = await boot({ stored: { greeting: 'first' } });
      const refusal = () => expect(host.call('sample/act')).rejects.toThrow('section of settings.yaml');
      await writeFile(file, text);
      await eventually(refusal);
      await host.restart();
      await refusal();
      await writeFile(file, 'sample:\n  greeting: file\n');
      await eventually(async () => expect(await host.call('sample/act')).toBe('file'));
    },
  );

  test('with a list that lacks its dash is not overwritten by a page', async () => {
    const { file, openPage } = copy('dashless');
    const before = await readFile(file, 'utf8');
    expect(await (await openPage()).set(['bindings', 'desk'], { id: 'desk', workspace: '/blog' })).toBe(
      false,
    );
    expect(await readFile(file, 'utf8')).toBe(before);
  });

  test('with a token in an item shows it to no page, which can still remove the item', async () => {
    const { openPage, current } = copy('pasted');
    const page = await openPage();
    expect(JSON.stringify(page.getState())).not.toContain(PASTED_TOKEN);
    expect(await page.set(['bindings', 'phone', 'enabled'], true)).toBe(true);
    expect(JSON.stringify(page.getState())).not.toContain(PASTED_TOKEN);
    expect(await page.set(['bindings', 'phone'], undefined)).toBe(true);
    expect((await current()).bindings).toEqual([]);
  });

  test('with an unknown key names the key, and no reply holds a token left there', async () => {
    const { host } = copy('leftover');
    const snapshot = await host.call('leftover/settings/read');
    expect(snapshot.ignoredKeys).toEqual(['token']);
    expect(JSON.stringify([snapshot, await host.rpc('settings.describe'), host.output])).not.toContain(
      'leftover-canary',
    );
  });
});
