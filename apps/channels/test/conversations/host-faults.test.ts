import { rm } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { echo, never, startChannel } from '../channel.ts';

const has = expect.stringContaining;

test('a task whose agent goes in a reload of the host is reported at once, and the chat goes on', async () => {
  const { host, ask, write, rows, hears, modelCalls } = await startChannel({ script: never });
  write('task long');
  await modelCalls(1);
  await host.setRows([...rows(host.workspace), { id: 'agent-loop', disabled: true }]);
  await hears(has('“task long” was interrupted'));

  host.model.script = echo;
  await host.setRows(rows(host.workspace));
  await eventually(async () => expect(await host.evaluate((ctx) => !ctx.get('agentLoop'))).toBe(false));
  expect(await ask('task next')).toEqual(['Done: task next']);
  expect(JSON.stringify(host.model.requests.at(-1).body.messages)).toContain('task long');
});

test('a log that can no longer be written fails its own chat alone, until /new', async () => {
  const { host, ask, sessionIds } = await startChannel();
  await ask('task one');
  const [broken] = await sessionIds();
  await rm(`${host.home}/sessions`, { recursive: true });

  expect(await ask('task two')).toEqual([has('“task two” was interrupted')]);
  expect(await ask('task other', { chatId: -1 })).toEqual(['Done: task other']);
  expect(await ask('task three')).toEqual([has('Send /new')]);
  expect(await ask('/new task four')).toEqual(['Done: task four']);
  await eventually(async () => expect(await sessionIds()).not.toContain(broken));
});

test("a reload of the host's storage interrupts nothing, and what follows is stored", async () => {
  const answer = Promise.withResolvers();
  const { host, bot, write, ask, rows, hears, quiet, modelCalls } = await startChannel({
    script: () => answer.promise,
  });
  write('task one');
  await modelCalls(1);
  await eventually(() => expect(bot.updates.unconfirmed).toEqual([]));
  await host.setRows([...rows(host.workspace), { id: 'storage-domain', disabled: true }]);
  await host.setRows(rows(host.workspace));
  await eventually(async () => expect(await host.evaluate((ctx) => !ctx.get('storageDomain'))).toBe(false));
  answer.resolve('Done: task one');
  await hears('Done: task one');
  await quiet();

  host.model.script = echo;
  await host.restart();
  expect(await ask('task two')).toEqual(['Done: task two']);
  await hears('Done: task one', 'Done: task two');
});
