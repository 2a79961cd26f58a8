import { beforeAll, expect, test } from '@jest/globals';
import { CLIENT_IDS, newAccount } from '@dsh-tack/stand-ins/copilot';
import { eventually } from '@dsh-tack/testkit';
import { askOnTheSide, OWNER, repository, saveSettings, startAllFive, turnRequests } from '../all-five.ts';
import { bindingRuns } from '../install/main-jobs.ts';

const CALLS = {
  WRITE: { name: 'github_create_issue', arguments: { ...repository, title: 'From the side' } },
  SEND: { name: 'channel_send_media', arguments: { path: 'notes.txt' } },
};
const script = ({ prompt, toolResults }) => {
  const call = CALLS[/WRITE|SEND/.exec(prompt)];
  return toolResults[0] ?? (call ? { toolCalls: [call] } : 'OK');
};

let host, copilot, github, bot, work;

beforeAll(async () => {
  ({ host, copilot, github, bot } = await startAllFive({ script }));
  copilot.login.intervalSeconds = 0.05;
  const status = () => host.call('github-copilot/status');
  await host.call('github-copilot/startSignIn', { clientId: CLIENT_IDS.oauthApp, domain: 'github.com' });
  copilot.login.decide((await status()).signIn.userCode, newAccount({ login: 'at-work' }));
  work = await eventually(async () => {
    const { signIn } = await status();
    expect(signIn.phase).toBe('done');
    return signIn.account;
  });
});

/** A provider's cache holds the tools and then the messages, for one account and model. */
function expectSamePrefix(main, side) {
  const prefixOf = ({ account, model, tools, conversation }) => ({
    login: account.login,
    model,
    effort: conversation.effort,
    tools: tools.map((tool) => JSON.stringify(tool)),
    items: conversation.items.slice(0, main.conversation.items.length),
  });
  expect(prefixOf(side)).toEqual(prefixOf(main));
}

test.each(['rowan-responses', 'cedar-chat', 'auto-balance', 'auto-intelligence'])(
  "on %s, a side chat uses main's account and model, and repeats its prefix",
  async (model) => {
    const main = await host.newSession();
    await main.selectModel('copilot', model);
    await host.call('github-copilot/chooseAccount', { session: main.id, account: work });
    // On Auto, the two prompts by themselves would get different models.
    await main.ask('Redesign the architecture of checkout across all services, and debug its race condition');
    const mainRequest = turnRequests(copilot).at(-1);
    expect(mainRequest.account.login).toBe('at-work');

    expect(await askOnTheSide(host, main.id, 'thanks')).toContain('OK');
    const sideRequest = turnRequests(copilot).at(-1);
    expect(sideRequest.headers['x-initiator']).toBe('user');
    expectSamePrefix(mainRequest, sideRequest);
  },
);

test("a side chat of a Telegram session repeats its prefix, and cannot use the chat's own tools", async () => {
  await bindingRuns(host);
  bot.write({ from: OWNER, text: 'hello' });
  await eventually(() => expect(bot.sent).toMatchObject([{ text: 'OK' }]));
  const mainRequest = turnRequests(copilot).at(-1);
  expect(mainRequest.conversation.toolNames).toContain('channel_send_media');
  const mainId = await host.evaluate(
    (ctx) => ctx.agents.roots().find((agent) => ctx.tools.get('channel_send_media', agent)).session.id,
  );

  const answer = await askOnTheSide(host, mainId, 'SEND', { mode: 'like-main' });
  expectSamePrefix(mainRequest, turnRequests(copilot).at(-1));
  expect(answer).toContain('works only in the main session');
  expect(bot.sent).toHaveLength(1);
});

test('a read-only side chat cannot write to GitHub', async () => {
  const main = await host.newSession();
  await main.ask('hello');
  expect(await askOnTheSide(host, main.id, 'WRITE')).toContain('it is read-only');
  expect(github.requests).toEqual([]);
});

test("a side chat counts toward main's cap, which then stops both", async () => {
  const main = await host.newSession();
  await main.selectModel('copilot', 'rowan-responses');
  const spent = async () =>
    (await host.call('github-copilot/sessionCredits', { session: main.id })).spent.session;
  copilot.chats.log.length = 0;
  await main.ask('hello');
  // The reply and the title.
  await eventually(async () => expect((await spent()).credits.calls).toBe(2));
  const billed = () => copilot.chats.log.reduce((sum, { nanoAiu }) => sum + nanoAiu, 0);
  await saveSettings(host, 'github-copilot', { sessionCreditCap: (billed() + 1000) / 1e9 });

  expect(await askOnTheSide(host, main.id, 'Why?')).toContain('OK');
  await eventually(async () =>
    expect((await spent()).credits).toEqual({ nano: billed(), calls: 3, unknown: 0 }),
  );
  expect((await main.ask('And now?')).reason).toMatchObject({ error: { code: 'CREDIT_CAP' } });
  expect(copilot.chats.log).toHaveLength(3);
});
