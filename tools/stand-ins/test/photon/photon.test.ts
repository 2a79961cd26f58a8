import { setImmediate as tick } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import { createGrpcClient } from '@photon-ai/advanced-imessage/grpc';
import { PhotonStandIn } from '@dsh-tack/stand-ins/photon';

const ALICE = '+12025550101';
const CHAT = `any;-;${ALICE}`;

const started = [];
afterEach(() => Promise.all(started.splice(0).map((each) => each.close())));

async function start(numbers?: string[]) {
  const photon = await PhotonStandIn.start();
  const project = photon.addProject(numbers);
  const logIn = (credential) =>
    fetch(`${photon.api.url}/projects/${project.id}/imessage/tokens`, {
      method: 'POST',
      headers: { authorization: `Basic ${btoa(credential)}` },
    });
  const { data } = await (await logIn(project.credential)).json();
  const token = data.token ?? data.auth[project.line.instanceId];
  const client = createGrpcClient({ address: new URL(photon.grpc.url).host, tls: false, token });
  started.push(photon, client);
  return { photon, project, line: project.line, data, client, logIn };
}

test('tokens need the secret, name their lines and expire', async () => {
  const { photon, project, line, data, client, logIn } = await start(['+14155550111']);
  expect((await logIn(`${project.id}:wrong`)).status).toBe(401);
  expect(data).toMatchObject({ type: 'dedicated', numbers: { [line.instanceId]: '+14155550111' } });
  await client.chats.setTyping(CHAT, true);
  photon.cloud.expireTokens();
  await expect(client.chats.setTyping(CHAT, false)).rejects.toMatchObject({ code: 'tokenExpired' });
  expect([...line.typing]).toEqual([CHAT]);
});

test('a subscription is live only, and catch-up has holes, echoes and a horizon', async () => {
  const { line, client } = await start();
  line.write({ from: ALICE, text: 'before' });
  const live = Array.fromAsync(client.messages.subscribeEvents().take(1));
  while (line.log.subscribers.size === 0) await tick();
  await client.messages.sendText(CHAT, 'ours');
  expect(await live).toMatchObject([{ isFromMe: true, message: { content: { text: 'ours' } } }]);

  expect(await Array.fromAsync(client.events.catchUp())).toMatchObject([
    { type: 'message.received', sequence: 1001 },
    { type: 'message.received', sequence: 1003 },
    { type: 'chat.markedRead', sequence: 1006 },
    { type: 'catchup.complete', headSequence: 1006 },
  ]);
  line.log.forget();
  await expect(Array.fromAsync(client.events.catchUp(1001))).rejects.toMatchObject({
    name: 'ValidationError',
  });
});

test('a send whose answer was cut is a duplicate when repeated', async () => {
  const { photon, line, client } = await start();
  line.write({ from: ALICE, text: 'hello' });
  const send = () => client.messages.sendText(CHAT, 'once', { clientMessageId: 'key' });
  photon.fault = () => 'then-cut';
  await expect(send()).rejects.toMatchObject({ name: 'ConnectionError' });
  await expect(send()).rejects.toMatchObject({ code: 'duplicateMessage' });
  expect(line.sent).toHaveLength(1);
});

test('unknown calls, blank text and stray ranges are violations', async () => {
  const { photon, client } = await start();
  const formatting = [{ type: 'bold', start: 0, length: 1 }] as const;
  await expect(client.chats.count()).rejects.toThrow('not known');
  await expect(client.messages.sendText(CHAT, ' ')).rejects.toThrow('text');
  await expect(client.messages.sendText(CHAT, '😀', { formatting })).rejects.toThrow('range');
  expect(photon.violations).toHaveLength(3);
});
