import { expect, test } from '@jest/globals';
import { startRig } from '@dsh-tack/stand-ins/telegram';
import { eventually, openApp, openSession, TestSession } from '@dsh-tack/testkit';
import { startChannel, useRig } from '../channel.ts';
import { calling, COLOUR, escalated } from './scripts.ts';

test('the first answer wins, and the prompt leaves the other side', async () => {
  const rig = await useRig(startRig);
  const { host, write, texts, quiet, sessionIds } = await startChannel({
    rig,
    script: calling(escalated('echo ran')),
  });
  const asked = async () => {
    write('task ask');
    await eventually(() => expect(rig.shown().at(-1)?.buttons).toHaveLength(2));
  };
  const endsWith = async (outcome, result) => {
    const expected = [
      { text: expect.stringContaining(outcome), buttons: [] },
      { text: expect.stringContaining(result) },
    ];
    await eventually(() => expect(rig.shown().slice(-2)).toMatchObject(expected));
    await quiet();
  };

  await asked();
  const page = await openApp(host);
  await openSession(page);
  const allow = page.getByRole('button', { name: 'Allow once' });
  await allow.waitFor();
  await rig.tap('Reject');
  await allow.waitFor({ state: 'detached' });
  await endsWith('Rejected.', 'the user rejected');

  await asked();
  await allow.click();
  await endsWith('Accepted in the DSH web page.', 'Result: ran');
  expect(await rig.tap('Reject')).toContain('no longer open');

  const before = texts();
  const session = new TestSession(host, (await sessionIds())[0]);
  await session.send('task typed-in-the-page');
  await allow.click();
  expect((await session.finishedTurn()).text).toContain('Result: ran');
  await quiet();
  expect(texts()).toEqual(before);

  host.model.script = calling({ name: 'ask_user_question', arguments: { questions: [COLOUR] } });
  const blue = page.getByRole('radio', { name: /Blue/ });
  await asked();
  await blue.waitFor();
  write('red');
  await blue.waitFor({ state: 'detached' });
  await endsWith('Answered: Red', '"Red"');

  await asked();
  await blue.click();
  await page.getByRole('button', { name: 'Submit' }).click();
  await endsWith('Accepted in the DSH web page.', '"Blue"');
});
