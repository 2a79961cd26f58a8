/** One short round in which each of the five plugins does what it is installed for. */
import { expect } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { OWNER, READ_BOTH, readBoth } from '../all-five.ts';

/** For the Copilot stand-in. */
export const script = (request) => (request.prompt.includes('Look around') ? readBoth(request) : 'OK');

export async function bindingRuns(host) {
  await eventually(async () =>
    expect(await host.call('dsh-channels/status')).toMatchObject([{ state: 'running' }]),
  );
}

/** A task from Telegram, and one from the page with a side chat, on Copilot with the tools of the other two. */
export async function doMainJobs({ host, bot }) {
  await bindingRuns(host);
  bot.write({ from: OWNER, text: 'Look around' });
  await eventually(() =>
    expect(bot.sent.map(({ text }) => text)).toEqual([expect.stringMatching(READ_BOTH)]),
  );

  const main = await host.newSession();
  expect((await main.ask('Look around')).text).toMatch(READ_BOTH);

  const chatId = crypto.randomUUID();
  await host.call('side-chat/send', {
    chatId,
    questionId: crypto.randomUUID(),
    mainId: main.id,
    text: 'Why?',
  });
  await eventually(async () =>
    expect(await host.call('side-chat/textForMain', { chatId, index: 1 })).toEqual({
      text: expect.stringMatching(/Why\?[\s\S]*OK/),
    }),
  );
  return { main, chatId };
}
