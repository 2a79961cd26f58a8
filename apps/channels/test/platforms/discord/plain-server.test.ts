import { expect, test } from '@jest/globals';
import { Refusal } from '@dsh-tack/stand-ins/discord';
import { tapOf } from '../../../src/platforms/discord/taps.ts';
import { OWNER, signal, startDiscord } from './connected.ts';

const ESSENTIAL = /gateway\/bot|\/messages$/;
const OMITTED = ['type', 'timestamp', 'mentions', 'mention_roles', 'attachments', 'embeds', 'flags'];
const more = Object.fromEntries(OMITTED.map((field) => [field, undefined]));

test.each([0, undefined])(
  'a server with only the gateway and messages is enough, when its 404 has the code %s',
  async (code) => {
    const { discord, listen, write } = await startDiscord();
    discord.fault = ({ route }) => (ESSENTIAL.test(route) ? undefined : new Refusal(404, code, 'Not Found'));
    const first = await listen();
    await first.ready();
    write('one');
    await first.hears('one');
    await first.stop();

    write('two');
    const second = await listen();
    await second.hears('two');
    expect(second.connection.account.id).toBe(first.connection.account.id);
    expect([...first.errors, ...second.errors]).toEqual([]);
  },
);

test('an address that serves nothing does not pass for a bot', async () => {
  const { discord, connect } = await startDiscord();
  discord.fault = () => new Refusal(404, undefined, 'Not Found');
  await expect(connect()).rejects.toMatchObject({ problem: { detail: 'HTTP 404' } });
});

test('a message that leaves out its empty fields is read, live and from history', async () => {
  const { listen, write } = await startDiscord();
  write('one', { more });
  const heard = await listen();
  await heard.hears('one');
  write('two', { more });
  await heard.hears('one', 'two');
  expect(heard.messages.map(({ sentAt }) => Math.abs(Date.now() - sentAt) < 60_000)).toEqual([true, true]);
});

test('a tap that names only the id of its channel is taken', async () => {
  const interaction = { type: 3, channel_id: '7', user: { id: OWNER }, data: { custom_id: 'allow' } };
  const tap = tapOf(interaction, { call: async () => undefined }, signal);
  expect(tap).toMatchObject({ chat: { id: '7' }, senderId: OWNER, data: 'allow' });
  await tap.acknowledge('', signal);
});
