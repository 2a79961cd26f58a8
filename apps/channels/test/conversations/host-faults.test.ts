import { readdir, readFile, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { Refusal } from '@dsh-tack/stand-ins/telegram';
import { eventually } from '@dsh-tack/testkit';
import { echo, never, OWNER, startChannel } from '../channel.ts';
import { shareHost, turnOff } from '../shared-host.ts';

shareHost();

const has = expect.stringContaining;

/** Long enough to be kept in a file of its own. */
const LONG_REPLY = Array.from({ length: 2000 }, (_, index) => `word${10_000 + index}`).join(' ');
const wordsIn = (texts) => texts.join(' ').replace(/\s+/g, ' ');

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

test('on a full disk, a task whose log cannot be written is reported, and can be run once there is room', async () => {
  const { host, ask } = await startChannel();
  await ask('task one');
  const disk = host.breakDisk({ path: 'sessions/', effect: 'full' });
  const [notice, ...more] = await ask('task two');
  expect([notice, more]).toEqual([has('“task two”'), []]);

  disk.mend();
  expect(await ask('/retry')).toEqual(['Done: task two']);
  expect(host.model.requests).toHaveLength(2);
});

test('a kill half way through a write of the ledger loses nothing', async () => {
  const { host, ask, write, hears } = await startChannel();
  await ask('task one');
  const disk = host.breakDisk({ path: 'storages/', effect: 'kill', containing: 'Done: task two' });
  write('task two');
  await disk.struck();
  await host.start();
  await hears('Done: task one', 'Done: task two');
  expect(host.model.requests).toHaveLength(2);
});

test.each([
  ['record', (text) => text.replace('"seen"', '"sene"'), { code: 'unreadable-record' }],
  ['file', (text) => text.slice(0, 100), { detail: has('dsh_channels') }],
])(
  'a damaged %s is named and left as it is, and tasks wait for its repair',
  async (_part, damage, problem) => {
    const { host, ask, rows, write, reaches, hears } = await startChannel();
    const file = `${host.home}/storages/dsh_channels.json`;
    const rewrite = async (change) => {
      await turnOff(host);
      await writeFile(file, change(await readFile(file, 'utf8')));
      await host.setRows(rows(host.workspace));
    };
    await ask('task one');
    const whole = await readFile(file, 'utf8');
    await rewrite(damage);
    write('task two');
    await reaches({ problem });
    expect(await readFile(file, 'utf8')).toBe(damage(whole));

    await rewrite(() => whole);
    await hears('Done: task one', 'Done: task two');
  },
);

test('a reply whose file cannot be read holds up its own bot alone, and is sent once it can', async () => {
  const { host, telegram, rows, write, reaches, texts, quiet } = await startChannel({
    script: () => LONG_REPLY,
  });
  telegram.fault = ({ method }) =>
    method === 'sendMessage' ? new Refusal(429, 'Too Many Requests') : undefined;
  write('task long');
  await reaches({ working: 0, waitingToSend: 5 });
  await turnOff(host);
  telegram.fault = () => undefined;

  const folder = `${host.home}/channels/replies`;
  const file = `${folder}/${(await readdir(folder, { recursive: true })).find((name) => name.endsWith('.json'))}`;
  const aside = `${host.workspace}/aside`;
  await rename(file, aside);
  await symlink(folder, file);
  const other = telegram.addBot({ id: 7_000_000_002 });
  await host.evaluate((ctx, token) => ctx.credentials.set('OTHER', token), other.token);
  const [row] = rows(host.workspace);
  row.config.bindings.push({ ...row.config.bindings[0], id: 'other', credentialRef: 'OTHER' });
  host.model.script = echo;
  await host.setRows([row]);
  await reaches({ problem: { code: 'unreadable-reply', detail: `EISDIR: ${file}` }, waitingToSend: 5 });
  other.write({ from: OWNER, text: 'task two' });
  await eventually(() => expect(other.sent).toMatchObject([{ text: 'Done: task two' }]));

  await rename(aside, file);
  await quiet();
  expect(wordsIn(texts())).toBe(LONG_REPLY);
});

test.each(['full', 'kill'])(
  "a long reply whose file's write fails (%s) is sent whole and once",
  async (effect) => {
    const { host, write, texts, quiet } = await startChannel({ script: () => LONG_REPLY });
    const disk = host.breakDisk({ path: 'channels/replies', effect });
    write('task long');
    await disk.struck();
    disk.mend();
    if (effect === 'kill') await host.start();
    await eventually(() => expect(texts()).toHaveLength(5));
    await quiet();
    expect(wordsIn(texts())).toBe(LONG_REPLY);
    expect(host.model.requests).toHaveLength(1);
  },
);
