import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { never, startChannel } from '../channel.ts';

/** Writes `first`, and the rest once the test lets it. */
function writing(host, first, ...rest) {
  const gates = rest.map(() => Promise.withResolvers());
  async function* text() {
    yield first;
    for (const [index, delta] of rest.entries()) yield await gates[index].promise.then(() => delta);
  }
  host.model.script = () => ({ text: text() });
  return gates.map(({ resolve }) => resolve);
}

test('the answer forms in a draft or a silent message, and only the reply stays, also after a crash', async () => {
  const { host, telegram, bot, write, hears, quiet, texts } = await startChannel();

  const [goOn, finish] = writing(host, '**One**', ' two', ' three');
  write('task direct');
  await eventually(() => expect(bot.drafts).toMatchObject([{ text: 'One', entities: [{ type: 'bold' }] }]));
  goOn();
  await eventually(() =>
    expect(bot.drafts[1]).toMatchObject({ text: 'One two', draftId: bot.drafts[0].draftId }),
  );
  finish();
  await hears('One two three');

  const [finishInTopic] = writing(host, 'Four', ' five');
  write('task topic', { chatId: -100, topic: 12 });
  await eventually(() => expect(bot.sent[1]).toMatchObject({ text: 'Four', topic: 12, isSilent: true }));
  finishInTopic();
  await hears('One two three', 'Four five');
  expect(bot.sent[1].isSilent).toBeUndefined();

  // An edit shows that the message's id has been stored.
  const [more] = writing(host, 'Six', ' seven', ' eight');
  write('task crash', { chatId: -200 });
  await eventually(() => expect(texts()).toContain('Six'));
  more();
  await eventually(() => expect(texts()).toContain('Six seven'));
  await host.kill();
  await host.start();
  await quiet();
  await eventually(() => expect(texts()).not.toContain('Six seven'));

  telegram.fault = ({ method }) => (method === 'sendMessageDraft' ? never() : undefined);
  const [finishUnseen] = writing(host, 'Nine', ' ten');
  write('task hanging');
  await eventually(() => expect(telegram.calls.map(({ parameters }) => parameters.text)).toContain('Nine'));
  finishUnseen();
  await eventually(() => expect(texts()).toContain('Nine ten'));
});
