import { expect, test } from '@jest/globals';
import { connect } from '@dsh-tack/host/client';
import { eventually } from '@dsh-tack/testkit';
import { applyUpdate, EMPTY_VIEW } from '../../src/transcript/view.ts';
import { heldText, lines, shareHost, Side } from '../fixtures/side.ts';

const nextMain = shareHost();

test('a page that reconnects gets exactly what it missed, and never a raw event', async () => {
  const { host, side } = await nextMain();
  const answer = heldText();
  host.model.script = () => answer;
  const [dropped, steady] = [side.watch(), side.watch()];
  await side.send('Count');
  answer.say('one ');
  await eventually(() => expect(dropped.view.arriving.text).toBe('one '));
  dropped.close();
  answer.say('two ');
  await eventually(() => expect(steady.view.arriving.text).toBe('one two '));

  const back = side.watch(dropped);
  await eventually(() => expect(back.updates).toHaveLength(1));
  expect(back.updates[0].changes).toEqual([{ type: 'chunk', part: 'text', text: 'two ' }]);
  answer.say('three');
  answer.end();
  const whole = await side.settled();
  expect(lines(whole)).toEqual(['> Count', '< one two three']);
  await eventually(() => expect([back.view, steady.view]).toEqual([whole, whole]));
  expect(JSON.stringify(steady.updates)).not.toMatch(/"seq"|assistant\/|MARIGOLD|side chat starts/);
});

test.each(['stop', 'kill'])('a page catches up after a %s in the middle of an answer', async (ending) => {
  const { host, side } = await nextMain();
  await side.ask('First');
  const answer = heldText();
  host.model.script = () => answer;
  const page = side.watch();
  await side.send('Second');
  answer.say('Half');
  await eventually(() => expect(page.view.arriving.text).toBe('Half'));
  await host.evaluate((ctx) =>
    Promise.all(ctx.agents.list().map(({ session }) => ctx.sessions.flush(session))),
  );
  await host[ending]();
  await host.start();

  const back = side.watch(page);
  host.model.script = () => 'OK';
  await side.ask('Third');
  await eventually(() =>
    expect(lines(back.view).join('|')).toBe('> First|< OK|> Second|< Half|! interrupted|> Third|< OK'),
  );
  expect(back.view.arriving.text).toBe('');
  await host.restart();
  expect((await side.settled()).rows).toEqual(back.view.rows);
});

test('a retry of the model is shown, and its answer appears once', async () => {
  const { host, side } = await nextMain();
  const replies = [{ status: 500 }, 'Recovered'];
  host.model.script = () => replies.shift();
  const page = side.watch();
  await eventually(() => expect(page.updates).toHaveLength(1));
  expect(lines(await side.ask('Flaky'))).toEqual(['> Flaky', '< Recovered']);
  await eventually(() => expect(JSON.stringify(page.updates)).toContain('retrying'));
});

test('one stream carries several chats', async () => {
  const { host, side } = await nextMain();
  const other = new Side(host, side.mainId);
  const chats = [side, other].map(({ chatId }) => ({ chatId }));
  const frames = connect('side-chat', host.url).stream('watch', { chats }, AbortSignal.timeout(60_000));
  const heard = new Map();
  let asking;
  for await (const { updates } of frames) {
    asking ??= Promise.all([side.ask('LEFT'), other.ask('RIGHT')]);
    for (const { chatId, update } of updates) {
      const question = /LEFT|RIGHT/.exec(JSON.stringify(update));
      if (question) heard.set(chatId, question[0]);
    }
    if (heard.size === 2) break;
  }
  await asking;
  expect([heard.get(side.chatId), heard.get(other.chatId)]).toEqual(['LEFT', 'RIGHT']);
});

test('a long poll goes on from the cursor of a stream, and waits while there is no news', async () => {
  const { host, side } = await nextMain();
  const poll = (cursor, badgesSeen) =>
    host.call('side-chat/poll', { chats: [{ chatId: side.chatId, cursor }], badgesSeen });
  const first = await poll();
  expect(first).toMatchObject({ updates: [{ update: { view: EMPTY_VIEW } }], badges: { chats: [] } });
  const waiting = poll(first.updates[0].update.cursor, first.badges.stamp);

  const answer = heldText();
  host.model.script = () => answer;
  const page = side.watch();
  await side.send('Count');
  expect((await waiting).updates[0].update).toHaveProperty('changes');
  answer.say('one ');
  await eventually(() => expect(page.view.arriving.text).toBe('one '));
  page.close();
  answer.say('two');
  answer.end();

  let { view, cursor } = page;
  while (view.activity !== 'idle') {
    for (const { update } of (await poll(cursor)).updates) {
      expect(update).toHaveProperty('changes');
      [view, cursor] = [applyUpdate(view, update), update.cursor];
    }
  }
  expect(lines(view)).toEqual(['> Count', '< one two']);
});
