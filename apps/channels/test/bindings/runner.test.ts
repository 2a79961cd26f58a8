import { symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { failNext, never, OWNER, SLOW_ROW, startChannel, startTelegram, STRANGER } from '../channel.ts';
import { hostWith, shareHost } from '../shared-host.ts';

shareHost();

test('H3: neither lower update ids nor a new token leave the binding deaf', async () => {
  const { host, telegram, bot, ask, setToken, reaches } = await startChannel({
    bot: { firstUpdateId: 800_000_000 },
  });
  const history = () => JSON.stringify(host.model.requests.at(-1).body.messages);
  await ask('task one');
  await eventually(() => expect(bot.updates.isAwaited).toBe(true));
  bot.updates.nextId = 4000;
  expect(await ask('task lower')).toEqual(['Done: task lower']);

  await setToken(bot.revokeToken());
  expect(await ask('task rotated')).toEqual(['Done: task rotated']);
  expect(history()).toContain('task one');

  // Its first message has the same chat and message id as the first bot's.
  const other = telegram.addBot({ id: 8_000_000_002, username: 'other_bot', firstUpdateId: 4000 });
  other.write({ from: OWNER, text: 'task other' });
  await setToken(other.token);
  await reaches({ state: 'running', botName: '@other_bot' });
  await eventually(() => expect(other.sent).toMatchObject([{ text: 'Done: task other' }]));
  expect(history()).not.toContain('task one');
});

test('H10: a silent connection is ended and shown, and the task is answered once', async () => {
  const { host, telegram, write, ask, quiet, texts } = await startChannel({ binding: { pollSeconds: 1 } });
  await ask('task one');
  const silenced = Promise.withResolvers();
  const reconnected = Promise.withResolvers();
  telegram.fault = () => {
    failNext(telegram, 'getUpdates', reconnected.promise);
    silenced.resolve();
    return 'hang';
  };
  await silenced.promise;
  write('task two');
  await eventually(async () =>
    expect(await host.call('dsh-channels/status')).toMatchObject([{ problem: { code: 'reconnecting' } }]),
  );
  reconnected.resolve();
  await quiet();
  expect(texts()).toEqual(['Done: task one', 'Done: task two']);
});

test('each fault of a binding is a named state, and stops neither the host nor the others', async () => {
  const telegram = await startTelegram();
  const [good, hooked, revoked] = [1, 2, 3].map((id) => telegram.addBot({ id: 7_000_000_000 + id }));
  hooked.hasWebhook = true;
  const credentials = {
    GOOD: good.token,
    HOOKED: hooked.token,
    REVOKED: revoked.token,
    OTHER: 'sk-another-service',
  };
  revoked.revokeToken();
  const faults = [
    ['unsupported', { platform: 'slack', owners: null, workspace: null }],
    ['unquoted-id', { owners: [2 ** 60] }],
    ['bad-cursor', { startCursor: 'soon' }],
    ['wrong-account', { accountId: 1 }],
    ['no-token', { credentialRef: 'MISSING' }],
    ['bad-token', { credentialRef: 'REVOKED' }],
    ['bad-token', { credentialRef: 'OTHER' }],
    ['bad-owner', { owners: ['@someone'] }],
    ['bad-workspace', { workspace: 'shop' }],
    ['bad-model', { model: 'nobody/nothing' }],
    ['bad-preset', { permissionPreset: 'root' }],
    ['unknown-setting', { permisionPreset: 'read-only' }],
    ['other-consumer', { credentialRef: 'HOOKED' }],
  ];
  const entry = (workspace, id, fields) => ({
    ...{ id, platform: 'telegram', enabled: true, credentialRef: 'GOOD', owners: [OWNER], workspace },
    ...{ apiBaseUrl: telegram.server.url, ...fields },
  });
  const bindings = (workspace) => [
    ...faults.map(([, fields], index) => entry(workspace, index, fields)),
    entry(workspace, 'one'),
    entry(workspace, 'twin'),
    entry(workspace, 'new', { enabled: undefined }),
  ];
  const host = await hostWith({
    credentials,
    rows: (workspace) => [{ id: 'dsh-channels', config: { bindings: bindings(workspace) } }],
  });

  await eventually(async () => {
    const states = (await host.call('dsh-channels/status')).map(
      ({ state, problem }) => problem?.code ?? state,
    );
    expect(states.slice(0, faults.length)).toEqual(faults.map(([code]) => code));
    expect(states.slice(faults.length).toSorted()).toEqual(['account-in-use', 'running', 'stopped']);
  });
  good.write({ from: OWNER, text: 'hello' });
  await eventually(() => expect(good.sent).toMatchObject([{ text: 'OK' }]));
});

test('a message sent while DSH boots is answered, also by a binding that has never run', async () => {
  const { host, write, rows, quiet, texts } = await startChannel({
    binding: { enabled: false },
    ready: false,
  });
  await host.stop();
  const [row] = rows(host.workspace);
  row.config.bindings[0].enabled = true;
  // Telegram's dates are whole seconds, so the boot must go on into a later second than the message's.
  await host.setRows([row, SLOW_ROW]);

  const booting = host.start();
  await eventually(() => expect(host.output).toContain('The slow row is loading'));
  write('task early');
  await booting;
  await quiet();
  expect(texts()).toEqual(['Done: task early']);
});

test('messages from before the first start are skipped with one notice, and those sent while it was stopped run', async () => {
  const { write, set, reaches, quiet, texts } = await startChannel({
    binding: { enabled: false },
    ready: false,
  });
  const old = { fields: { date: Math.floor(Date.now() / 1000) - 1 } };
  for (let count = 0; count < 20; count++) write('task old', old);
  write('task strange', { ...old, from: STRANGER });
  await set('enabled', true);
  write('task first');
  await quiet();
  await reaches({ skipped: 20 });

  await set('enabled', false);
  await reaches({ state: 'stopped' });
  write('task meanwhile');
  await set('enabled', true);
  await quiet();
  expect(texts()).toEqual([
    expect.stringContaining('before the bot was started'),
    'Done: task first',
    'Done: task meanwhile',
  ]);
});

test('the model, preset and real workspace choose the session, and going back finds the old one', async () => {
  const { host, ask, set } = await startChannel();
  await host.evaluate(
    (ctx) =>
      void ctx.on('agent/inbox/claimed', ({ agent }) => void (globalThis.lastSessionId = agent.session.id)),
  );
  const change = async (field, value) => {
    await set(field, value);
    await ask(`task ${field}`);
    return host.evaluate(() => globalThis.lastSessionId);
  };
  const first = await change('pollSeconds', 20);
  await symlink(host.workspace, join(host.home, '../link'));
  expect(await change('workspace', '~/link/')).toBe(first);

  const readOnly = await change('permissionPreset', 'read-only');
  expect(new Set([first, readOnly, undefined]).size).toBe(3);
  expect(
    await host.evaluate((ctx, id) => ctx.permissionPresets.current(ctx.sessions.get(id).events), readOnly),
  ).toBe('read-only');
  expect(await change('permissionPreset', undefined)).toBe(first);

  const { models } = await host.call('dsh-channels/choices');
  const model = models.find(({ model }) => model !== host.model.requests[0].body.model);
  await change('model', `${model.provider}/${model.model}`);
  expect(host.model.requests.at(-1).body.model).toBe(model.model);
});

test("losing access stops that person's or chat's tasks alone, and stopping the binding shows what it cut off", async () => {
  const LEAVER = OWNER + 1;
  const { host, bot, write, set, reaches, modelCalls, sessionIds } = await startChannel({
    binding: { owners: [OWNER, LEAVER] },
    script: never,
  });
  const toldIn = (chatId) => bot.sent.filter((sent) => sent.chatId === chatId).map(({ text }) => text);
  const busy = (count) =>
    eventually(async () =>
      expect(
        await host.evaluate((ctx) => ctx.agents.list().filter(({ status }) => status === 'running').length),
      ).toBe(count),
    );
  write('task long', { chatId: -1 });
  write('task leaver', { chatId: -2, from: LEAVER });
  write('task elsewhere', { chatId: -3 });
  write('task shared', { chatId: -4 });
  await modelCalls(4);
  write('task joining', { chatId: -4, from: LEAVER });
  await eventually(() => expect(bot.updates.unconfirmed).toEqual([]));

  await set('owners', [String(OWNER)]);
  await busy(2);
  await reaches({ working: 2, waitingToSend: 0, unresolved: [{ excerpt: 'task shared' }] });
  expect([-1, -2, -3, -4].map(toldIn)).toEqual([
    ...[[], [], []],
    [expect.stringContaining('conversation has ended'), expect.stringContaining('“task shared” was interr')],
  ]);
  await eventually(async () => expect(await sessionIds()).toHaveLength(2));

  await set('destinations', ['-1']);
  await busy(1);
  write('task revoked', { chatId: -1, from: LEAVER });
  await reaches({ working: 1, waitingToSend: 0, lastIgnored: { id: String(LEAVER) }, unresolved: [] });
  expect([toldIn(-3), host.model.requests.length]).toEqual([[], 4]);

  await set('enabled', false);
  await reaches({
    state: 'stopped',
    working: 0,
    unresolved: [{ state: 'interrupted', excerpt: 'task long' }],
  });
});

test('while the settings file is not valid, tasks wait at Telegram', async () => {
  const { host, bot, write, reaches, quiet, texts } = await startChannel();
  const file = join(host.home, 'settings.yaml');
  await writeFile(file, 'dsh-channels:\n  bindings: nonsense\n');
  await eventually(async () =>
    expect((await host.call('dsh-channels/settings/read')).problem).not.toBeNull(),
  );
  write('task waiting');
  await reaches({ problem: { detail: expect.stringContaining('settings are not valid') } });
  expect(bot.updates.unconfirmed).toHaveLength(1);

  await writeFile(file, '{}\n');
  await quiet();
  expect(texts()).toEqual(['Done: task waiting']);
});
