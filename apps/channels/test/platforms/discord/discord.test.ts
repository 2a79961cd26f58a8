import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { startDiscordServer } from '@openclaw/crabline';
import { startRig } from '@dsh-tack/stand-ins/discord';
import { afterTest, eventually, scratchFolder } from '@dsh-tack/testkit';
import { echo, startChannel, taskOf, useRig } from '../../channel.ts';
import { OWNER, startDiscord, STRANGER } from './connected.ts';
import { shareHost } from '../../shared-host.ts';

shareHost();

test('on a real host, tasks are answered once across a lost answer, an outage (H7, H8) and a SIGKILL', async () => {
  const rig = await useRig(startRig);
  const outage = Promise.withResolvers();
  const script = async (request) => {
    if (taskOf(request) === 'task slow') await outage.promise;
    return echo(request);
  };
  const channel = await startChannel({ rig, script });
  const { host } = channel;
  const answers = () => rig.shown().map(({ chat, text }) => `${chat} ${text}`);
  const settled = async (...expected) => {
    await eventually(() =>
      expect(answers()).toEqual(expected.map((each) => each.replace(' ', ' Done: task '))),
    );
    await channel.reaches({ state: 'running', working: 0, waitingToSend: 0, unresolved: [] });
  };

  rig.onSend = () => ((rig.onSend = () => undefined), 'then-cut');
  channel.write('task evil', { fromStranger: true });
  channel.write('task one');
  await settled('0 one');

  channel.write('task slow');
  await channel.modelCalls(2);
  await rig.goDown();
  outage.resolve();
  await channel.reaches({ state: 'problem', waitingToSend: 1 });
  await rig.comeBack();
  await settled('0 one', '0 slow');

  await host.kill();
  channel.write('task two', { chat: 1 });
  await host.start();
  await settled('0 one', '0 slow', '1 two');
  expect(host.model.requests).toHaveLength(3);
});

test("against someone else's Discord server, the owner is answered once across a SIGKILL", async () => {
  const server = await startDiscordServer({
    host: '127.0.0.1',
    recorderPath: join(await scratchFolder(), 'calls.jsonl'),
  });
  afterTest(() => server.close());
  const { adminToken, botToken, botUserId, endpoints, fixture } = server.manifest;
  const headers = { authorization: `Bot ${botToken}`, 'content-type': 'application/json' };
  const api = async (path, init = {}) =>
    (await fetch(`${endpoints.apiRoot}/v10${path}`, { headers, ...init })).json();
  const { id } = await api('/users/@me/channels', {
    method: 'POST',
    body: JSON.stringify({ recipient_id: OWNER }),
  });
  const direct = { channelId: id, senderId: OWNER };
  const inServer = { channelId: fixture.channelId, guildId: fixture.guildId, senderId: OWNER };
  const write = async (from, content) => {
    const reply = await fetch(endpoints.adminInboundUrl, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-crabline-admin-token': adminToken },
      body: JSON.stringify({ ...from, content }),
    });
    expect(reply.status).toBe(200);
  };
  const answersIn = async ({ channelId }) => {
    const messages = await api(`/channels/${channelId}/messages`);
    return messages.flatMap(({ author, content }) => (author.id === botUserId ? content : [])).reverse();
  };

  const rig = {
    token: botToken,
    binding: { platform: 'discord', owners: [OWNER], apiBaseUrl: endpoints.apiRoot },
  };
  const channel = await startChannel({ rig, script: (request) => `**${echo(request)}**` });
  const settled = async (place, ...expected) => {
    await eventually(async () => expect(await answersIn(place)).toEqual(expected));
    await channel.reaches({ state: 'running', working: 0, waitingToSend: 0, unresolved: [] });
  };
  await write({ ...inServer, senderId: STRANGER }, `<@${botUserId}> task evil`);
  await write(inServer, `<@${botUserId}> task one`);
  await settled(inServer, '**Done: task one**');
  await channel.host.kill();
  await write(direct, 'task two');
  await channel.host.start();
  await settled(direct, '**Done: task two**');
  await settled(inServer, '**Done: task one**');
  expect(channel.host.model.requests).toHaveLength(2);
});

test("in a fresh process, the global dispatcher stays Node's and closing leaves nothing running", async () => {
  const { discord, bot } = await startDiscord();
  const script = fileURLToPath(new URL('listen-once.ts', import.meta.url));
  const env = { API: discord.apiBaseUrl, TOKEN: bot.token };
  const { stdout } = await promisify(execFile)(process.execPath, [script], { env });
  expect(JSON.parse(stdout)).toEqual({ isTheLibrarys: false, timers: [] });
  expect(bot.identifies).toHaveLength(1);
});
