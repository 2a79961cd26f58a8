import { expect, test } from '@jest/globals';
import { OWNER, startChannel, STRANGER } from '../channel.ts';
import { shareHost } from '../shared-host.ts';

shareHost();

test('a token names its bot, and the code makes one owner, once', async () => {
  const { host, ask, set, reaches, status, setToken, bot } = await startChannel({
    binding: { owners: [], enabled: false },
    ready: false,
  });
  const call = (operation) => host.call(`dsh-channels/${operation}`, { bindingId: 'phone' });
  expect(await call('identify')).toEqual({ accountId: String(bot.user.id), name: '@our_bot' });
  const token = bot.revokeToken();
  expect(await call('identify')).toMatchObject({ problem: { code: 'bad-token' } });
  await setToken(token);

  await set('enabled', true);
  await call('pair');
  const outdated = (await status()).pairing.code;
  await call('pair');
  await reaches({ state: 'running' });
  const { code } = (await status()).pairing;
  for (const text of ['task early', outdated, `is it ${code}?`]) expect(await ask(text)).toEqual([]);

  expect(await ask(`/start ${code.toLowerCase().replace('-', ' ')}.`)).toEqual([
    'Paired. Send a task, or /help.',
  ]);
  expect(await ask(code, { from: STRANGER })).toEqual([]);
  expect((await status()).pairing).toBeNull();
  await host.restart();
  expect(await ask('task one')).toEqual(['Done: task one']);
  expect((await host.call('dsh-channels/settings/read')).value.bindings[0].owners).toEqual([String(OWNER)]);

  await set('destinations', ['-1']);
  expect(await ask('task direct')).toEqual([]);
  await reaches({ lastIgnored: { filter: 'destinations', id: String(OWNER) } });
  expect(await ask('task group', { chatId: -1 })).toEqual(['Done: task group']);
});

test('an owner who cannot be saved is told so, and the binding goes on', async () => {
  const { host, ask, status } = await startChannel({
    binding: { owners: Array.from({ length: 100 }, (_, index) => OWNER + index) },
  });
  await host.call('dsh-channels/pair', { bindingId: 'phone' });
  const { code } = (await status()).pairing;
  expect(await ask(code, { from: STRANGER })).toEqual([expect.stringContaining('could not save')]);
  expect(await ask('task stranger', { from: STRANGER })).toEqual([]);
  expect(await ask('task one')).toEqual(['Done: task one']);
  expect(await status()).toMatchObject({ lastProblem: null, pairing: { code } });
});
