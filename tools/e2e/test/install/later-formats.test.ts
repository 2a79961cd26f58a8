import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { startAllFive } from '../all-five.ts';
import { doMainJobs, script } from './main-jobs.ts';

const LATER_RELEASE = /later release/;

test('whatever a later release stored in the home is reported and left untouched', async () => {
  const scene = await startAllFive({ script });
  const { host, bot } = scene;
  const { main, chatId } = await doMainJobs(scene);
  const choose = () => host.call('github-copilot/chooseAccount', { session: main.id, account: null });
  await choose();
  await host.stop();

  const later = (await host.files())
    .filter(({ path, text }) => !path.startsWith('sessions/') && /"format": ?1\b/.test(text))
    .map(({ path, text }) => ({ path, text: text.replaceAll(/("format": ?)1\b/g, '$12') }));
  expect(later.map(({ path }) => path)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^github-copilot\/continuation\//),
      expect.stringMatching(/^github-copilot\/credits\/.*\.jsonl$/),
      expect.stringMatching(/^github-copilot\/session-accounts\//),
      'storages/dsh_channels.json',
      'storages/side_chats.json',
    ]),
  );
  later.push({ path: 'settings.yaml', text: 'github-tools:\n  format: 2\n  maxRetries: 1\n' });
  for (const { path, text } of later) await writeFile(join(host.home, path), text);
  await host.start();

  await eventually(async () =>
    expect(await host.call('dsh-channels/status')).toMatchObject([
      { problem: { code: 'unreadable-record' } },
    ]),
  );
  const question = { chatId, questionId: crypto.randomUUID(), mainId: main.id, text: 'More?' };
  await expect(host.call('side-chat/send', question)).rejects.toThrow(LATER_RELEASE);
  await expect(host.call('side-chat/delete', { chatId })).rejects.toThrow(LATER_RELEASE);
  await expect(choose()).rejects.toThrow(LATER_RELEASE);
  const history = await host.call('github-copilot/creditHistory', { days: 2, timeZone: 'UTC' });
  expect([history.rows, history.unreadable > 0]).toEqual([[], true]);
  expect((await host.call('github-tools/settings/read')).problem.en).toMatch(LATER_RELEASE);
  const edits = [{ path: ['maxRetries'], from: 1, to: 2 }];
  await expect(host.call('github-tools/settings/save', { edits })).rejects.toThrow(LATER_RELEASE);

  await host.evaluate((ctx) => ctx.credentials.set('COPILOT_GITHUB_TOKEN', '{"format":2}'));
  const { reason } = await (await host.newSession()).ask('hello');
  expect(JSON.stringify(reason)).toMatch(LATER_RELEASE);

  await host.stop();
  expect(await host.files()).toEqual(expect.arrayContaining(later));
  expect(bot.sent).toHaveLength(1);
});
