import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { OWNER, READ_BOTH, readBoth, repository, startAllFive, turnRequests } from '../all-five.ts';
import { bindingRuns } from '../install/main-jobs.ts';

const call = (name, args) => ({ toolCalls: [{ name, arguments: args }] });

/** Each step uses what the one before it gave. */
function fixTheIssue({ prompt, toolResults: [issue, pull] }) {
  if (!prompt.includes('issue 1')) return 'OK';
  if (issue === undefined) return call('github_get_issue', { ...repository, issue_number: 1 });
  const title = `Fix: ${/Mugs are \w+/.exec(issue)}`;
  if (pull === undefined) return call('github_create_pull_request', { ...repository, head: 'fix', title });
  return `Opened ${/\S+\/pull\/\d+/.exec(pull)}`;
}

test('a Telegram task on Auto reads an issue, opens a pull request after a tap, and is billed and counted once', async () => {
  const { host, bot, copilot, github } = await startAllFive({ script: fixTheIssue, model: 'auto-balance' });
  const writes = () =>
    github.requests.filter(({ method, body }) => method !== 'GET' && !body.startsWith('{"query":"query'));
  await bindingRuns(host);

  bot.write({ from: OWNER, text: 'Open a pull request for issue 1' });
  await eventually(() =>
    expect(bot.sent.at(-1).text).toMatch(/Allow github_create_pull_request[\s\S]*Mugs are free/),
  );
  expect(writes()).toEqual([]);
  await bot.tap('Allow', OWNER);
  await eventually(() => expect(bot.sent.at(-1).text).toMatch(/^Opened http\S+\/acme\/shop\/pull\/2$/));
  expect(writes()).toMatchObject([{ method: 'POST', body: expect.stringContaining('Fix: Mugs are free') }]);

  const requests = turnRequests(copilot);
  expect(requests.map(({ headers }) => headers['x-initiator'])).toEqual(['user', 'agent', 'agent']);
  expect(copilot.chats.log.filter(({ headers }) => headers['x-initiator'] === 'user')).toHaveLength(1);
  expect(new Set(requests.map(({ model }) => model)).size).toBe(1);

  const address = await host.evaluate(async (ctx) => {
    const [{ session }] = ctx.agents.roots();
    await ctx.sessions.flush(session);
    const reply = session.events.findLast(({ type }) => type === 'assistant/message');
    return { session: session.id, message: reply.data.message.id };
  });
  await eventually(async () => {
    const billed = copilot.chats.log.reduce((sum, { nanoAiu }) => sum + nanoAiu, 0);
    const { total } = await host.call('github-copilot/turnCredits', address);
    expect(billed).toBeGreaterThan(0);
    expect(total.credits).toEqual({ nano: billed, calls: copilot.chats.log.length, unknown: 0 });
  });

  const askedAt = new Date().toISOString();
  const query = { view: 'usage-summary', platform: 'dsh', until: askedAt };
  copilot.chats.script = ({ toolResults }) => toolResults[0] ?? call('better_harness_sessions', query);
  const { text } = await (await host.newSession()).ask('What did that cost?');
  const inputTokens = requests.reduce((sum, { promptTokens }) => sum + promptTokens, 0);
  expect(text).toContain('Sessions: 1; prompts: 1;');
  expect(text).toContain('Tool calls: 2 (0 failed');
  expect(text).toContain(`${requests[0].model}: input ${inputTokens.toLocaleString('en')} `);
});

test('the headless profile reads through the tools of GitHub and better-harness, and runs no bot', async () => {
  const { host, bot } = await startAllFive({ script: readBoth, profile: 'headless' });
  expect(await host.runHeadless('Look around')).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(READ_BOTH),
  });
  expect(bot.sent).toEqual([]);
});
