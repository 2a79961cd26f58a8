import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { startDiscordServer, startTelegramServer } from '@openclaw/crabline';
import { afterTest, eventually, scratchFolder } from '@dsh-tack/testkit';
import { echo } from '../channel.ts';
import { hostWith, shareHost } from '../shared-host.ts';

shareHost();

const SERVERS = {
  telegram: {
    start: startTelegramServer,
    ids: ['4242', '666'],
    sending: /sendMessage$/i,
    writing: (id, text) => ({ chatId: Number(id), fromId: Number(id), text }),
    shown: ({ body }) => [String(body.chat_id), body.text],
    answer: (task) => ['4242', `Done: ${task}`],
  },
  discord: {
    start: startDiscordServer,
    ids: ['424242424242424242', '666666666666666666'],
    sending: /messages$/,
    writing: (id, content) => ({ channelId: id.replace(/.$/, '1'), senderId: id, content }),
    shown: ({ path, body }) => [path.split('/').at(-2), body.content],
    answer: (task) => ['424242424242424241', `**Done: ${task}**`],
  },
};

test.each(Object.keys(SERVERS))(
  "on someone else's %s server, the owner is answered once across a SIGKILL",
  async (platform) => {
    const {
      start,
      ids: [owner, stranger],
      sending,
      writing,
      shown,
      answer,
    } = SERVERS[platform];
    const sent = [];
    const server = await start({
      host: '127.0.0.1',
      recorderPath: join(await scratchFolder(), 'calls.jsonl'),
      onEvent: (event) =>
        void (event.method === 'POST' && sending.test(event.path) && sent.push(shown(event))),
    });
    afterTest(() => server.close());
    const { adminToken, botToken, endpoints } = server.manifest;
    const write = async (id, text) => {
      const reply = await fetch(endpoints.adminInboundUrl, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'x-crabline-admin-token': adminToken },
        body: JSON.stringify(writing(id, text)),
      });
      expect(reply.status).toBe(200);
    };

    const binding = {
      id: 'phone',
      platform,
      enabled: true,
      credentialRef: 'BOT_TOKEN',
      owners: [owner],
      apiBaseUrl: endpoints.apiRoot,
    };
    const host = await hostWith({
      credentials: { BOT_TOKEN: botToken },
      rows: (workspace) => [{ id: 'dsh-channels', config: { bindings: [{ ...binding, workspace }] } }],
      script: (request) => `**${echo(request)}**`,
    });
    const settledAfter = (count) =>
      eventually(async () => {
        expect(sent).toHaveLength(count);
        expect(await host.call('dsh-channels/status')).toMatchObject([
          { state: 'running', working: 0, waitingToSend: 0, unresolved: [] },
        ]);
      });

    await settledAfter(0);
    await write(stranger, 'task evil');
    await write(owner, 'task one');
    await settledAfter(1);
    await host.kill();
    await write(owner, 'task two');
    await host.start();
    await settledAfter(2);
    expect(sent).toEqual([answer('task one'), answer('task two')]);
    expect(host.model.requests).toHaveLength(2);
  },
);
