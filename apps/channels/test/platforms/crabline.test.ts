import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { startTelegramServer } from '@openclaw/crabline';
import { afterTest, eventually, scratchFolder, startHost } from '@dsh-tack/testkit';
import { echo, OWNER, STRANGER } from '../channel.ts';

test("against someone else's Telegram server, the owner is answered once across a SIGKILL", async () => {
  const sent = [];
  const server = await startTelegramServer({
    host: '127.0.0.1',
    recorderPath: join(await scratchFolder(), 'calls.jsonl'),
    onEvent: ({ path, body }) => void (/sendMessage$/i.test(path) && sent.push([body.chat_id, body.text])),
  });
  afterTest(() => server.close());
  const { adminToken, botToken, endpoints } = server.manifest;
  const write = async (id, text) => {
    const reply = await fetch(endpoints.adminInboundUrl, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-crabline-admin-token': adminToken },
      body: JSON.stringify({ chatId: id, fromId: id, text }),
    });
    expect(reply.status).toBe(200);
  };

  const binding = {
    id: 'phone',
    platform: 'telegram',
    enabled: true,
    credentialRef: 'TELEGRAM_BOT_TOKEN',
    owners: ['4242'],
    apiBaseUrl: endpoints.apiRoot,
  };
  const host = await startHost({
    plugins: ['channels'],
    credentials: { TELEGRAM_BOT_TOKEN: botToken },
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
  await write(STRANGER, 'task evil');
  await write(OWNER, 'task one');
  await settledAfter(1);
  await host.kill();
  await write(OWNER, 'task two');
  await host.start();
  await settledAfter(2);
  expect(sent).toEqual([
    [OWNER, 'Done: task one'],
    [OWNER, 'Done: task two'],
  ]);
  expect(host.model.requests).toHaveLength(2);
});
