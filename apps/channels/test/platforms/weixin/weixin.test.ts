/** Weixin on the real host. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { startRig } from '@dsh-tack/stand-ins/weixin';
import { eventually } from '@dsh-tack/testkit';
import { echo, startChannel, taskOf, useRig } from '../../channel.ts';
import { callsTo, failNext, OWNER, startWeixin } from './connection.ts';
import { shareHost } from '../../shared-host.ts';

shareHost();

async function startOnWeixin(options = {}) {
  const service = await startWeixin();
  const bot = service.addBot();
  const contextTokens = [];
  const rig = {
    token: bot.token,
    binding: { platform: 'weixin', owners: [OWNER], apiBaseUrl: service.url, cdnBaseUrl: service.cdnUrl },
    write: (writing) => contextTokens.push(bot.write({ from: OWNER, ...writing }).contextToken),
    shown: () => bot.sent,
  };
  const channel = await startChannel({ rig, ...options });
  const polls = async (count) => {
    const goal = bot.updates.polls.length + count;
    await eventually(() => expect(bot.updates.polls.length).toBeGreaterThanOrEqual(goal));
  };
  return { ...channel, service, bot, contextTokens, polls };
}

test('H6: a refused reply waits with its reason, and goes out once with the next context token', async () => {
  const lateness = Promise.withResolvers();
  const script = async (request) => lateness.promise.then(() => echo(request));
  const { host, service, bot, contextTokens, write, reaches, hears, status, polls } = await startOnWeixin({
    script,
  });
  write('task late');
  await eventually(() => expect([...bot.typing]).toEqual([OWNER]));
  bot.letADayPass();
  lateness.resolve();
  await reaches({ unresolved: [{ state: 'waiting', reason: expect.stringContaining('Write in the chat') }] });
  await polls(3);
  expect(callsTo(service, 'sendmessage')).toHaveLength(1);
  expect(JSON.stringify(await status()) + host.output).not.toContain(contextTokens[0]);

  write('task next');
  await hears('Done: task late', 'Done: task next');
  expect(bot.sent[0].contextToken).toBe(contextTokens[1]);
  await reaches({ unresolved: [] });
  await eventually(() => expect([...bot.typing]).toEqual([]));
});

test('H10: a silent poll ends at its deadline and shows as a reconnect, and an empty one does not', async () => {
  const { service, ask, write, hears, status, polls, reaches } = await startOnWeixin();
  await ask('task one');
  await polls(3);
  expect((await status()).lastProblem).toBeNull();

  failNext(service, 'getupdates', 'hang');
  const { fault } = service;
  await eventually(() => expect(service.fault).not.toBe(fault));
  write('task two');
  await hears('Done: task one', 'Done: task two');
  await reaches({ state: 'running', lastProblem: { code: 'reconnecting' } });
});

test.each([true, false])('a killed host goes on from its cursor (replay: %s)', async (replays) => {
  const { host, bot, ask, write, hears, quiet } = await startOnWeixin();
  bot.updates.replays = replays;
  await ask('task one');
  await eventually(() => expect(bot.updates.isCaughtUp).toBe(true));
  await host.kill();
  write('task two');
  await host.start();
  await hears('Done: task one', 'Done: task two');
  await quiet();
  expect(host.model.requests.map(taskOf)).toEqual(['task one', 'task two']);
});

test("a stale token pauses the binding until a new one, and another bot's starts afresh", async () => {
  const { service, bot, ask, reaches, setToken, set } = await startOnWeixin();
  const token = bot.rotateToken();
  await reaches({ state: 'problem', problem: { code: 'bad-token' } });
  await setToken(token);
  await reaches({ state: 'running' });
  expect(await ask('task one')).toEqual(['Done: task one']);

  const other = service.addBot();
  await setToken(other.token);
  await reaches({ state: 'running', botName: other.id });
  other.write({ from: OWNER, text: 'task two' });
  await eventually(() => expect(other.sent).toMatchObject([{ text: 'Done: task two' }]));
  await set('enabled', false);
  await eventually(() => expect(other.isOnline).toBe(false));
});

test("an owner's file reaches the workspace decrypted, and a stranger gets nothing", async () => {
  const rig = await useRig(startRig);
  const { host, write, ask } = await startChannel({ rig, script: () => '**Got it**' });
  const attachments = [{ kind: 'file', name: 'notes.txt', data: Buffer.from('plain words') }];
  write('task stranger', { fromStranger: true, attachments });
  await ask('task file', { chat: 3, attachments });
  expect(rig.shown()).toEqual([{ chat: 3, text: '**Got it**', buttons: [] }]);
  const saved = (await readdir(host.workspace, { recursive: true })).filter((path) => path.endsWith('.txt'));
  expect(await Promise.all(saved.map((path) => readFile(join(host.workspace, path), 'utf8')))).toEqual([
    'plain words',
  ]);
});
