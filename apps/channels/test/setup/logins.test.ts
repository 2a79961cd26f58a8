import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { eventually, startHost } from '@dsh-tack/testkit';
import { echo } from '../channel.ts';
import { OWNER, startWeixin } from '../platforms/weixin/connection.ts';

async function start(bindings, options = {}) {
  const service = await startWeixin();
  const address = { platform: 'weixin', apiBaseUrl: service.url, cdnBaseUrl: service.cdnUrl };
  const rows = (workspace) => [
    { id: 'dsh-channels', config: { bindings: bindings.map((own) => ({ ...address, workspace, ...own })) } },
  ];
  const host = await startHost({ plugins: ['channels'], rows, script: echo, ...options });
  /** Gives a function that gives the next step. */
  const login = async (bindingId) => {
    const { body } = await fetch(`${host.url}/api/dsh-channels/login`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ bindingId }),
    });
    const lines = createInterface(Readable.fromWeb(body).on('error', () => undefined))[
      Symbol.asyncIterator
    ]();
    const next = async () => {
      const { value, done } = await lines.next();
      return done ? undefined : value === '' ? next() : JSON.parse(value).value;
    };
    return next;
  };
  const confirm = (grant) => {
    const bot = service.phone.confirm(grant);
    host.watchSecret(bot.token);
    return bot;
  };
  const saved = async () => (await host.call('dsh-channels/settings/read')).value.bindings;
  const store = () => readFile(join(host.home, '.credentials.yaml'), 'utf8');
  return { service, host, login, confirm, saved, store };
}

test('a login with digits leaves a binding that answers its owner, and a second one switches the bot', async () => {
  const { service, host, login, confirm, saved } = await start([{ id: 'phone', enabled: true }]);
  const verify = (digits) => host.call('dsh-channels/verifyLogin', { bindingId: 'phone', digits });
  const answers = async (bot) => {
    await eventually(() => expect(bot.isOnline).toBe(true));
    bot.write({ from: OWNER, text: 'task one' });
    await eventually(() => expect(bot.sent).toMatchObject([{ text: 'Done: task one' }]));
  };
  await expect(verify('42')).rejects.toMatchObject({ code: 'no-login' });

  const next = await login('phone');
  expect((await next()).step).toBe('scan');
  service.phone.scan({ digits: '42' });
  expect(await next()).toEqual({ step: 'verify', wasWrong: false });
  await expect(verify('x')).rejects.toMatchObject({ code: 'bad-digits' });
  await verify(' ４ ２');
  expect(await next()).toEqual({ step: 'confirm' });
  const apiBaseUrl = service.url.replace('127.0.0.1', 'localhost');
  const bot = confirm({ baseUrl: apiBaseUrl });
  expect([await next(), await next()]).toEqual([{ step: 'done' }, undefined]);
  const [{ credentialRef, ...binding }] = await saved();
  expect(binding).toMatchObject({ accountId: bot.id, owners: [OWNER], apiBaseUrl });
  await answers(bot);

  const again = await login('phone');
  await again();
  const other = confirm();
  expect(await again()).toEqual({ step: 'done' });
  expect(await saved()).toMatchObject([{ credentialRef, accountId: other.id, owners: [OWNER] }]);
  await answers(other);
});

test('a granted token is never lost, and replaces no credential that is not its own', async () => {
  const { host, login, confirm, saved, store } = await start(
    [
      {
        id: 'shared',
        credentialRef: 'SHARED',
        owners: ['first@im.wechat'],
        accountId: 'a@im.bot',
        startCursor: 'c',
      },
      { id: 'env', credentialRef: 'FROM_ENV' },
      { id: 'removed' },
      { id: 'other', platform: 'telegram', credentialRef: 'SHARED' },
    ],
    { credentials: { SHARED: 'the-other-token' }, env: { FROM_ENV: 'token-from-the-environment' } },
  );
  expect(await (await login('other'))()).toMatchObject({ step: 'failed', cause: 'error' });

  for (const id of ['shared', 'env']) {
    const overtaken = await login(id);
    await overtaken();
    const next = await login(id);
    expect((await overtaken()).detail).toContain('A newer login');
    await next();
    const { token } = confirm();
    expect(await next()).toEqual({ step: 'done' });
    expect(await store()).toContain(token);
  }
  const [shared, env, removed] = await saved();
  expect([shared.credentialRef, env.credentialRef]).toEqual(
    Array(2).fill(expect.stringMatching(/^WEIXIN_BOT_TOKEN_/)),
  );
  expect([shared.owners, shared.startCursor]).toEqual([['first@im.wechat', OWNER], undefined]);
  expect(await store()).toContain('the-other-token');

  const next = await login('removed');
  await next();
  await host.call('dsh-channels/settings/save', {
    edits: [{ path: ['bindings', 'removed'], from: removed }],
  });
  const { token } = confirm();
  expect((await next()).detail).toMatch(/^The token is stored as WEIXIN_BOT_TOKEN_/);
  expect(await store()).toContain(token);
});
