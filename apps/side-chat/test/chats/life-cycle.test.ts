import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually, startHost } from '@dsh-tack/testkit';
import {
  agentsReleased,
  expectSharedPrefix,
  heldText,
  lastRequest,
  lines,
  liveSideAgents,
  releaseAtOnce,
  shareHost,
  Side,
  storedSideSessions,
} from '../fixtures/side.ts';

const nextMain = shareHost();

const sideLogPath = async (host) =>
  join(host.home, (await host.files()).find(({ path }) => /^sessions\/.*side-chat-/.test(path)).path);

test('S4: a chat outlives its release and a restart, and goes on with its history', async () => {
  const { host, side } = await nextMain();
  await side.ask('One');
  await side.ask('Two');
  const second = lastRequest(host);
  expect(await liveSideAgents(host)).toHaveLength(1);
  await releaseAtOnce(host);
  await agentsReleased(host);
  await host.restart();

  expect(await host.call('side-chat/list')).toMatchObject([
    { chatId: side.chatId, title: 'One', status: 'idle' },
  ]);
  expect(lines(await side.settled())).toEqual(['> One', '< OK', '> Two', '< OK']);
  expect(await liveSideAgents(host)).toEqual([]);
  expect(lines(await side.ask('Three')).slice(4)).toEqual(['> Three', '< OK']);
  expectSharedPrefix(lastRequest(host), second);
  expect(JSON.stringify(lastRequest(host)).match(/A side chat starts here/g)).toHaveLength(1);
});

test('a running agent is never released, and an open page sees no seam when an idle one is', async () => {
  const { host, side } = await nextMain();
  await releaseAtOnce(host);
  const page = side.watch();
  const answer = heldText();
  host.model.script = () => answer;
  await side.send('Slow');
  answer.say('Still');
  await eventually(() => expect(page.view.arriving.text).toBe('Still'));
  expect(await host.call('side-chat/list')).toMatchObject([{ status: 'running' }]);
  answer.say(' here');
  answer.end();
  await agentsReleased(host);

  host.model.script = () => 'OK';
  for (const question of ['A', 'B', 'C']) await side.ask(question);
  await eventually(() =>
    expect(lines(page.view)).toEqual(['> Slow', '< Still here', '> A', '< OK', '> B', '< OK', '> C', '< OK']),
  );
});

test('a send is idempotent: at once, while answering, and after a crash', async () => {
  const { host, side } = await nextMain();
  const id = { questionId: crypto.randomUUID() };
  host.model.script = () => heldText();
  await Promise.all([side.send('Once', id), side.send('Once', id), side.send('Once', id)]);
  await side.send('Once', id);
  await eventually(() => expect(host.model.requests).toHaveLength(2));
  await host.kill();
  await host.start();

  await side.send('Once', id);
  expect(lines(await side.settled())).toEqual(['> Once', '! interrupted']);
  expect(host.model.requests).toHaveLength(2);
  expect(await storedSideSessions(host)).toHaveLength(1);
});

test('Stop keeps the words so far, leaves main running, and the chat goes on', async () => {
  const { host, main, side } = await nextMain();
  const [mainAnswer, sideAnswer] = [heldText(), heldText()];
  host.model.script = ({ prompt }) => (prompt.includes('Long one') ? sideAnswer : mainAnswer);
  await main.send('Work');
  const page = side.watch();
  await side.send('Long one');
  sideAnswer.say('So far');
  await eventually(() => expect(page.view.arriving.text).toBe('So far'));

  await side.stop();
  expect(lines(await side.settled())).toEqual(['> Long one', '< So far', '! stopped']);
  await side.stop();
  mainAnswer.say('Finished');
  mainAnswer.end();
  expect((await main.finishedTurn()).text).toBe('Finished');
  host.model.script = () => 'OK';
  expect(lines(await side.ask('Short one')).slice(3)).toEqual(['> Short one', '< OK']);
});

test('Stop also works before the model has begun to answer, and the log says so after a restart', async () => {
  const { host, side } = await nextMain();
  host.model.script = () => new Promise(() => undefined);
  await side.send('Hello?');
  await eventually(() => expect(host.model.requests).toHaveLength(2));
  await side.stop();
  expect(lines(await side.settled())).toEqual(['> Hello?', '! stopped']);
  await host.restart();
  expect(lines(await side.settled())).toEqual(['> Hello?', '! stopped']);
});

test('a first turn that ends before the model is asked does not cost the chat its boundary', async () => {
  const { host, side } = await nextMain();
  await host.evaluate((ctx) => void ctx.once('agent/pre-step', async () => ({ kind: 'reject' })));
  expect(lines(await side.ask('First'))).toEqual(['> First', '! blocked']);
  await side.ask('Second');
  expect(host.model.requests.at(-1).prompt).toMatch(/^A side chat starts here[^]*\nSecond/);
});

test('a model error is a row with its cause, and the next question works', async () => {
  const { host, side } = await nextMain();
  host.model.script = () => ({ status: 400 });
  expect((await side.ask('Bad')).rows.at(-1)).toMatchObject({
    setback: 'failed',
    detail: expect.stringContaining('The script failed this request.'),
  });
  host.model.script = () => ({ status: 401 });
  expect((await side.ask('Refused')).rows.at(-1)).toMatchObject({ setback: 'credential', detail: '' });
  host.model.script = () => 'OK';
  expect(lines(await side.ask('Good')).at(-1)).toBe('< OK');
});

test('bad input is refused and stores nothing; odd but real input arrives as it was typed', async () => {
  const { host, side } = await nextMain();
  await expect(side.send(' \n\u3000')).rejects.toMatchObject({ code: 'empty' });
  await expect(side.send('x'.repeat(100_001))).rejects.toMatchObject({ code: 'too-large' });
  await expect(side.send('Hi', { questionId: 'not an id' })).rejects.toMatchObject({ code: 'bad-request' });
  await expect(new Side(host, 'no-such-session').send('Hi')).rejects.toMatchObject({ code: 'no-main' });
  await side.stop();
  expect(await host.call('side-chat/list')).toEqual([]);
  expect(await storedSideSessions(host)).toEqual([]);

  const text = `  {{model}} <b>%s</b>\r\n\t这是什么？👩‍👩‍👧${'x'.repeat(99_000)}`;
  expect((await side.ask(text)).rows[0].text).toBe(text);
  expect(host.model.requests.at(-1).prompt).toContain(text);
  expect((await side.ask('half \ud83d')).rows[2].text).toBe('half \ufffd');
});

test('a fork that fails leaves nothing in the list or on disk, and the same send then works', async () => {
  const { host, side } = await nextMain();
  await host.evaluate((ctx) => {
    ctx.once('session/created', () => {
      throw new Error('No room');
    });
  });
  const id = { questionId: crypto.randomUUID() };
  await expect(side.send('Hi', id)).rejects.toThrow('No room');
  expect(await host.call('side-chat/list')).toEqual([]);
  await side.send('Hi', id);
  expect(lines(await side.settled())).toEqual(['> Hi', '< OK']);
  expect(await storedSideSessions(host)).toHaveLength(1);
});

test("the chat belongs to main and to a person, live or not, and the list follows main's title", async () => {
  const { host, main, side } = await nextMain();
  await side.ask('Whose?');
  const [id] = await liveSideAgents(host);
  const lineageOf = (id) => host.evaluate((ctx, id) => ctx.bail('dsh-tack/session-lineage', id), id);
  expect(await lineageOf(id)).toEqual({ parentId: main.id, typedByPerson: true });
  expect(await lineageOf(main.id)).toBeUndefined();

  await host.rpc('session.rename', { sessionId: main.id, title: 'Checkout bug' });
  await host.restart();
  expect(await host.call('side-chat/list')).toMatchObject([{ mainTitle: 'Checkout bug' }]);
  expect(await lineageOf(id)).toEqual({ parentId: main.id, typedByPerson: true });
});

test('a damaged log is reported and left alone; a missing one lets the chat start again', async () => {
  const { host, side } = await nextMain();
  await side.ask('Before');
  await host.stop();
  const path = await sideLogPath(host);
  const whole = await readFile(path);
  await writeFile(path, Buffer.from(whole).fill(0, whole.length >> 2, whole.length >> 1));
  await host.start();
  await expect(side.settled()).rejects.toMatchObject({ code: 'log-unreadable' });
  await expect(side.send('Hello?')).rejects.toMatchObject({ code: 'log-unreadable' });

  await rm(dirname(path), { recursive: true });
  expect(lines(await side.settled())).toEqual(['! log-missing']);
  expect(lines(await side.ask('After')).slice(-2)).toEqual(['> After', '< OK']);
  expect(JSON.stringify(lastRequest(host))).toContain('MARIGOLD');
  expect(await host.call('side-chat/list')).toHaveLength(1);
});

test('a damaged list is reported and left alone, and the host still works', async () => {
  const host = await startHost({ plugins: ['side-chat'] });
  await host.stop();
  const path = join(host.home, 'storages/side_chats.json');
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, '{"torn');
  await host.start();
  await expect(host.call('side-chat/list')).rejects.toMatchObject({ code: 'list-unreadable' });
  expect((await (await host.newSession()).ask('Hi')).text).toBe('OK');
  expect(await readFile(path, 'utf8')).toBe('{"torn');
});

const setDisabled = (host, id, disabled) =>
  host.evaluate(
    async (ctx, { id, disabled }) => {
      await [...ctx.loader.entries()].find(({ options }) => options.id === id).update({ disabled });
      await ctx.loader.await();
    },
    { id, disabled },
  );

test('a chat goes on after the host has reloaded its agent loop in the middle of an answer', async () => {
  const { host, side } = await nextMain();
  await side.ask('Before');
  host.model.script = () => heldText();
  await side.send('During');
  await eventually(() => expect(host.model.requests).toHaveLength(3));
  await setDisabled(host, 'agent-loop', true);
  await agentsReleased(host);
  await setDisabled(host, 'agent-loop', false);
  expect(await host.call('side-chat/list')).toMatchObject([{ status: 'idle' }]);
  host.model.script = () => 'OK';
  expect(lines(await side.ask('After'))).toEqual([
    '> Before',
    '< OK',
    '> During',
    '! interrupted',
    '> After',
    '< OK',
  ]);
});

test('turning the plugin off ends its agents, and turning it on brings the chats back', async () => {
  const { host, side } = await nextMain();
  await side.ask('Done');
  const running = new Side(host, side.mainId);
  host.model.script = () => heldText();
  await running.send('Running');

  await setDisabled(host, 'side-chat', true);
  await agentsReleased(host);
  await setDisabled(host, 'side-chat', false);
  await eventually(async () => expect(await host.call('side-chat/list')).toHaveLength(2));
  expect(lines(await running.settled())).toEqual(['> Running', '! interrupted']);
  host.model.script = () => 'OK';
  expect(lines(await side.ask('Back')).slice(2)).toEqual(['> Back', '< OK']);
});

test.each([
  ['unconfigured', []],
  ['configured', [{ id: 'side-chat', config: { idleMinutes: 1 } }]],
])('on headless it boots %s and stays off', async (_name, rows) => {
  const host = await startHost({ plugins: ['side-chat'], profile: 'headless', rows });
  expect(await host.runHeadless('Say OK')).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('OK'),
  });
  expect((await host.files()).filter(({ path }) => path.includes('side_chats'))).toEqual([]);
});
