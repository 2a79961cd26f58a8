import { expect, test } from '@jest/globals';
import { afterTest, eventually, startHost } from '@dsh-tack/testkit';
import { startChannel } from '../channel.ts';

const statusOf = async (host) => (await host.call('dsh-channels/status'))[0];
const pidOf = (host) => host.evaluate(() => process.pid);

test('a second host with the same bot names the first, and takes over when that is killed', async () => {
  const { host, bot, rows, ask, write, hears } = await startChannel();
  const second = await startHost({ plugins: ['channels'], credentials: { BOT_TOKEN: bot.token }, rows });
  const problem = { code: 'account-in-use', detail: `phone in process ${await pidOf(host)}` };
  await eventually(async () => expect(await statusOf(second)).toMatchObject({ problem }));
  expect(await ask('task one')).toEqual(['Done: task one']);

  await host.kill();
  write('task two');
  await hears('Done: task one', 'OK');
});

test('a second host on the same home touches nothing until the first is gone, and then goes on from its record', async () => {
  const { host, telegram, write, hears, reaches } = await startChannel();
  const second = host.twin();
  afterTest(() => second.stop());
  await second.start();
  const problem = { code: 'home-in-use', detail: `process ${await pidOf(host)}` };
  await eventually(async () => expect(await statusOf(second)).toMatchObject({ problem }));

  telegram.fault = ({ parameters }) => (parameters.offset === undefined ? undefined : 'hang');
  write('task one');
  await hears('Done: task one');
  await reaches({ waitingToSend: 0 });
  await host.kill();
  telegram.fault = () => undefined;
  write('task two');
  await hears('Done: task one', 'Done: task two');
  expect(JSON.stringify(host.model.requests.at(-1).body.messages)).toContain('Done: task one');
});
