import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { heldText, lines, liveSideAgents, shareHost, Side, storedSideSessions } from '../fixtures/side.ts';

const nextMain = shareHost();

const sessionFiles = async (host) =>
  (await host.files()).map(({ path }) => path).filter((path) => path.startsWith('sessions/'));

test('S3: looking stores nothing, a double send stores one chat, and the list finds, renames and measures it', async () => {
  const { host, main, side } = await nextMain();
  await host.rpc('session.rename', { sessionId: main.id, title: 'Checkout bug' });
  for (let reload = 0; reload < 5; reload += 1) {
    await side.settled();
    await host.call('side-chat/preview', { mainId: main.id });
    await side.call('complete', { mainId: main.id, trigger: '@', query: '' });
  }
  expect([await storedSideSessions(host), await liveSideAgents(host)]).toEqual([[], []]);
  await expect(side.call('rename', { title: 'Early' })).rejects.toMatchObject({ code: 'no-chat' });

  const once = { questionId: crypto.randomUUID() };
  await Promise.all([side.ask('Why the Café?', once), side.ask('Why the Café?', once)]);
  expect(await storedSideSessions(host)).toHaveLength(1);
  const other = await host.newSession();
  await new Side(host, other.id).ask('Elsewhere');
  const titles = async (filter) => (await host.call('side-chat/list', filter)).map(({ title }) => title);
  expect(await titles({})).toEqual(['Elsewhere', 'Why the Café?']);
  expect(await titles({ search: ' ＢＵＧ  cafe\u0301 ' })).toEqual(['Why the Café?']);
  expect(await titles({ search: '.*' })).toEqual([]);
  expect(await titles({ mainId: other.id })).toEqual(['Elsewhere']);

  await expect(side.call('rename', { title: ' \n' })).rejects.toMatchObject({ code: 'empty' });
  await side.call('rename', { title: ' New\nname ' });
  const [{ id }] = (await storedSideSessions(host)).toSorted(
    (left, right) => left.createdAt - right.createdAt,
  );
  await host.restart();
  expect((await side.settled()).setup.title).toBe('New name');
  const { size } = await stat(
    join(
      host.home,
      (await sessionFiles(host)).find((path) => path.includes(id)),
    ),
  );
  expect((await host.call('side-chat/diskUse'))[side.chatId]).toBe(size);
});

test("a delete removes only that chat's data, while it runs and in a race with a send", async () => {
  const { host, main, side: spared } = await nextMain();
  const mains = await sessionFiles(host);
  await spared.ask('Spared');
  const before = await sessionFiles(host);

  host.model.script = () => heldText();
  const running = new Side(host, main.id);
  await running.send('Running');
  const page = running.watch();
  await Promise.all([running.call('delete'), running.call('delete')]);
  await eventually(() => expect(page.view).toMatchObject({ deleted: true, activity: 'idle' }));
  await expect(running.send('Late')).rejects.toMatchObject({ code: 'no-chat' });

  for (const order of ['send delete', 'delete send', 'send send delete send']) {
    const racing = new Side(host, main.id);
    const run = (step) =>
      step === 'send' ? racing.send('Racing').catch(() => undefined) : racing.call(step);
    await Promise.all(order.split(' ').map(run));
  }
  expect(await liveSideAgents(host)).toHaveLength(1);
  await host.restart();
  expect(await sessionFiles(host)).toEqual(before);
  expect(await host.call('side-chat/list')).toMatchObject([{ title: 'Spared' }]);
  expect(lines(await spared.settled())).toEqual(['> Spared', '< OK']);
  await spared.call('delete');
  expect(await sessionFiles(host)).toEqual(mains);
});
