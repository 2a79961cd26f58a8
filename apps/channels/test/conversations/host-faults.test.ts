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
