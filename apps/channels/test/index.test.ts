import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually, startHost } from '@dsh-tack/testkit';
import { bash, OWNER, startChannel, startTelegram, STRANGER } from './channel.ts';

test("the owner's task reaches an agent with its tools, and a stranger gets nothing", async () => {
  const { host, bot, telegram, ask, quiet, status, sessionIds } = await startChannel({
    script: ({ toolResults }) =>
      toolResults.length === 0
        ? {
            text: 'Let me see.',
            toolCalls: [{ name: 'write', arguments: { file_path: 'a.txt', content: 'hi' } }],
          }
        : 'I wrote **a.txt**.',
  });

  for (const text of ['task evil', '/start', '/stop']) bot.write({ from: STRANGER, text });
  bot.write({ from: STRANGER, chatId: OWNER, text: 'task evil', fields: { photo: [] } });
  await quiet();
  expect(telegram.calls.filter(({ method }) => method.startsWith('send'))).toEqual([]);
  expect(await sessionIds()).toEqual([]);

  expect(await ask('task write')).toEqual(['I wrote a.txt.']);
  expect(bot.sent[0]).toMatchObject({ chatId: OWNER, entities: [{ type: 'bold', offset: 8, length: 5 }] });
  expect(await readFile(join(host.workspace, 'a.txt'), 'utf8')).toBe('hi');
  expect(JSON.stringify(host.model.requests)).not.toContain('evil');
  expect(await status()).toMatchObject({ botName: '@our_bot', lastIgnored: { id: '666' }, unresolved: [] });
});

test('a chat keeps its session across a restart, grouped under its workspace', async () => {
  const { host, ask, sessionIds } = await startChannel();
  await ask('task one');
  const [sessionId] = await sessionIds();
  const groups = () =>
    host.evaluate((ctx) => ctx.workspaceRegistry.list().map(({ path, sessionIds }) => [path, sessionIds]));
  await host.newSession();
  await eventually(async () =>
    expect(await groups()).toEqual([[host.workspace, expect.arrayContaining([sessionId])]]),
  );

  await host.restart();
  await eventually(async () => expect(await sessionIds()).toEqual([sessionId]));
  expect(await ask('task two')).toEqual(['Done: task two']);
  expect(JSON.stringify(host.model.requests.at(-1).body.messages)).toContain('Done: task one');
  expect(host.output).not.toMatch(/\[dsh-channels/);
});

test('unconfigured, it boots on web and touches no storage', async () => {
  const host = await startHost({ plugins: ['channels'] });
  expect(await host.call('dsh-channels/status')).toEqual([]);
  expect((await host.files()).filter(({ path }) => path.includes('dsh_channels'))).toEqual([]);
});

test('on headless the host runs, configured or not, and bindings stay off', async () => {
  const telegram = await startTelegram();
  const host = await startHost({
    plugins: ['channels'],
    profile: 'headless',
    credentials: { TELEGRAM_BOT_TOKEN: telegram.addBot().token },
    script: ({ toolResults }) => (toolResults.length === 0 ? bash('true') : 'All done'),
  });
  expect(await host.runHeadless('hello')).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('All done'),
  });

  const binding = {
    id: 'phone',
    platform: 'telegram',
    enabled: true,
    credentialRef: 'TELEGRAM_BOT_TOKEN',
    owners: ['4242'],
    workspace: host.workspace,
    apiBaseUrl: telegram.server.url,
  };
  await host.setRows([{ id: 'dsh-channels', config: { bindings: [binding] } }]);
  const run = await host.runHeadless('hello');
  expect(run).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('All done') });
  expect(run.stderr).toContain('bindings stay off');
  expect(telegram.calls).toEqual([]);
});

test('disabling the row ends its poll and its agents', async () => {
  const { host, bot, ask, sessionIds } = await startChannel();
  await ask('task one');
  await eventually(() => expect(bot.updates.isAwaited).toBe(true));

  await host.setRows([{ id: 'dsh-channels', disabled: true }]);
  await eventually(async () => expect([bot.updates.isAwaited, await sessionIds()]).toEqual([false, []]));
});
