import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { agentsReleased, heldText, lastRequest, lines, releaseAtOnce, shareHost } from '../fixtures/side.ts';

const nextMain = shareHost();

const waitingIn = ({ waiting }) => waiting.map(({ delivery, text }) => `${delivery} ${text}`);

test('messages wait in sight: a steer joins the turn, a queued one follows, a removed one never runs', async () => {
  const { host, side } = await nextMain();
  const answer = heldText();
  host.model.script = ({ body }) => (host.model.requests[1].body === body ? answer : 'OK');
  const removed = { questionId: crypto.randomUUID() };
  await side.send('First', { delivery: 'steer' });
  await side.send('Next');
  await side.send('UNWANTED', removed);
  await side.send('Also', { delivery: 'steer' });
  expect(waitingIn(await side.until(() => true))).toEqual(['steer Also', 'queue Next', 'queue UNWANTED']);
  expect(await side.call('unqueue', removed)).toEqual({ removed: true });
  expect(await side.call('unqueue', removed)).toEqual({ removed: false });
  for (const operation of ['compact', 'catchUp', 'keep']) {
    await expect(side.call(operation)).rejects.toMatchObject({ code: 'busy' });
  }

  answer.say('One');
  answer.end();
  const view = await side.settled();
  expect(lines(view)).toEqual(['> First', '< One', '> Also', '< OK', '> Next', '< OK']);
  expect(view).toMatchObject({ waiting: [], usage: { turns: 2, steps: 3 } });
  expect(JSON.stringify(lastRequest(host))).not.toContain('UNWANTED');
});

test('the queue has a bound, outlives a crash, and is given back by Stop with no page open', async () => {
  const { host, side } = await nextMain();
  host.model.script = () => heldText();
  for (let count = 0; count <= 20; count += 1) await side.send(`Message ${count}`);
  await expect(side.send('One more')).rejects.toMatchObject({ code: 'queue-full' });
  await eventually(() => expect(host.model.requests).toHaveLength(2));
  await host.kill();
  await host.start();

  expect((await side.settled()).waiting).toHaveLength(20);
  await host.restart();
  const { withdrawn } = await side.stop();
  expect(withdrawn.map(({ text }) => text)).toEqual(
    Array.from({ length: 20 }, (_, at) => `Message ${at + 1}`),
  );
  expect((await side.settled()).waiting).toEqual([]);
  expect(host.model.requests).toHaveLength(2);
});

test('what waits when DSH is stopped still waits afterwards and runs once; what was taken back stays out', async () => {
  const { host, side } = await nextMain();
  await releaseAtOnce(host);
  host.model.script = () => heldText();
  const [early, late] = [{ questionId: crypto.randomUUID() }, { questionId: crypto.randomUUID() }];
  await side.send('First');
  await eventually(() => expect(host.model.requests).toHaveLength(2));
  await side.send('Next');
  await side.send('UNWANTED later', late);
  await side.send('Also', { delivery: 'steer' });
  await side.send('UNWANTED at once', early);
  await side.call('unqueue', early);
  await host.restart();

  side.watch();
  expect(waitingIn(await side.settled())).toEqual(['steer Also', 'queue Next', 'queue UNWANTED later']);
  expect(await side.call('unqueue', late)).toEqual({ removed: true });
  await agentsReleased(host);
  expect(waitingIn(await side.settled())).toEqual(['steer Also', 'queue Next']);

  host.model.script = () => 'OK';
  const view = await side.ask('Last');
  expect(lines(view)).toEqual(['> First', '! interrupted', '> Also', '> Next', '< OK', '> Last', '< OK']);
  expect(view.waiting).toEqual([]);
  expect(JSON.stringify(lastRequest(host))).not.toMatch(/UNWANTED|took a message back/);
});
