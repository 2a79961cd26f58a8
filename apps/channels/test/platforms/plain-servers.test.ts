/** The shortest binding, against servers that know only how to poll and send, and hold no poll. */
import { json } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { sendJson, serveOnLoopback } from '@dsh-tack/stand-ins/server';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { echo } from '../channel.ts';
import { hostWith, shareHost } from '../shared-host.ts';

shareHost();

const SERVERS = {
  telegram: (waiting, sent) => ({
    getMe: () => ({ ok: true, result: { id: 1, username: 'plain_bot' } }),
    getUpdates: () => {
      const from = { id: 42 };
      const message = {
        message_id: 1,
        date: Math.ceil(Date.now() / 1000),
        from,
        chat: { ...from, type: 'private' },
      };
      return {
        ok: true,
        result: waiting.splice(0).map((text) => ({ update_id: 1, message: { ...message, text } })),
      };
    },
    sendMessage: ({ text }) => ({ ok: true, result: { message_id: sent.push(text) } }),
  }),
  weixin: (waiting, sent) => ({
    getupdates: () => ({
      msgs: waiting
        .splice(0)
        .map((text) => ({ from_user_id: '42', item_list: [{ type: 1, text_item: { text } }] })),
    }),
    sendmessage: ({ msg }) => (sent.push(msg.item_list[0].text_item.text), {}),
  }),
};

test.each(Object.keys(SERVERS))('%s answers, stays healthy and does not spin', async (platform) => {
  const [waiting, sent, polls] = [[], [], []];
  const methods = SERVERS[platform](waiting, sent);
  const server = await serveOnLoopback(async (request, response) => {
    const name = request.url.split('/').at(-1);
    if (/updates/i.test(name)) polls.push(performance.now());
    if (name in methods) sendJson(response, 200, methods[name](await json(request).catch(() => ({}))));
    else sendJson(response, 404, { ok: false, error_code: 404, description: 'Not Found' });
  });
  afterTest(() => server.close());
  const binding = {
    id: 'phone',
    platform,
    enabled: true,
    credentialRef: 'TOKEN',
    owners: ['42'],
    apiBaseUrl: server.url,
  };
  const host = await hostWith({
    credentials: { TOKEN: '1:a-plain-servers-token' },
    rows: (workspace) => [{ id: 'dsh-channels', config: { bindings: [{ ...binding, workspace }] } }],
    script: echo,
  });

  await eventually(() => expect(polls.length).toBeGreaterThan(5));
  expect(polls[5] - polls[0]).toBeGreaterThan(400);
  waiting.push('task one');
  await eventually(async () => {
    expect(sent).toEqual(['Done: task one']);
    expect(await host.call('dsh-channels/status')).toMatchObject([
      { state: 'running', lastProblem: null, waitingToSend: 0, unresolved: [] },
    ]);
  });
});
