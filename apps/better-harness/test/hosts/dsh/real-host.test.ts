import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { startCopilot } from '@dsh-tack/stand-ins/copilot';
import { afterTest, eventually, startHost } from '@dsh-tack/testkit';
import { dsh } from '../../../src/hosts/dsh/index.ts';
import { notesOf, toolsOf } from '../summaries.ts';

function logsOf(host) {
  const paths = dsh.list(join(host.home, 'sessions'), [host.workspace]);
  return paths.map((path) => ({ ...dsh.identify(path, []), ...dsh.read(path) }));
}

const bash = (command, more = {}) => ({ name: 'bash', arguments: { command, description: 'Run', ...more } });

test('approvals, full access, a plan and a compaction are read from a live log', async () => {
  const escalation = { sandbox_permissions: 'danger-full-access', justification: 'It needs more.' };
  const calls = {
    ASK: [bash('git status', escalation)],
    RUN: [
      bash('exit 3'),
      { name: 'todo_write', arguments: { todos: [{ content: 'Ship', status: 'pending' }] } },
    ],
  };
  const host = await startHost({
    script: ({ prompt, toolResults }) => {
      const toolCalls = calls[/ASK|RUN/.exec(prompt)?.[0]];
      return toolCalls && toolResults.length === 0 ? { toolCalls } : 'Done.';
    },
  });
  await host.evaluate((ctx) => void ctx.on('approval/request', async () => 'rejected', { prepend: true }));
  const session = await host.newSession();
  await session.ask(`ASK ${'at length '.repeat(500)}`);
  const command = (line) =>
    host.evaluate(
      async (ctx, [id, text]) =>
        void (await ctx.get('commands').execute(ctx.agents.get(id), text, [], AbortSignal.timeout(60_000))),
      [session.id, line],
    );
  await command('/permission danger-full-access');
  await session.ask('RUN');
  await command('/compact');
  await session.finishedTurn();

  const [log] = logsOf(host);
  expect(toolsOf(log)).toMatchObject([
    { outcome: 'denied' },
    { outcome: 'failed', exitCode: 3 },
    { outcome: 'ok' },
  ]);
  expect(notesOf(log)).toEqual([
    'prompt ok',
    'permission git status denied',
    'unguarded ok',
    'prompt ok',
    'plan update ok',
    'compaction manual ok',
  ]);
  expect(log).toMatchObject({ id: session.id, cwd: host.workspace, gaps: [], unknownEvents: 0 });
  expect(log.requests).toHaveLength(host.model.requests.length);
});

test('Copilot’s credits are dollars, and a side chat is a session without the history it copied', async () => {
  const copilot = await startCopilot({ account: {} });
  afterTest(copilot.close);
  const { rest, individual } = copilot.servers;
  const config = { credentialRef: 'TOKEN', githubApiBaseUrl: rest.url, apiBaseUrl: individual.url };
  const host = await startHost({
    plugins: ['github-copilot', 'side-chat'],
    rows: [{ id: 'github-copilot', config }],
    credentials: { TOKEN: copilot.world.issue('gho', copilot.account) },
  });
  const main = await host.newSession();
  await main.selectModel('copilot', 'cedar-chat');
  await main.ask('One.');
  await main.ask('Two.');
  const ids = { chatId: crypto.randomUUID(), questionId: crypto.randomUUID() };
  await host.call('side-chat/send', { ...ids, mainId: main.id, text: 'Aside.' });

  const side = await eventually(() => {
    const log = logsOf(host).find(({ id }) => id !== main.id);
    expect(log.requests).toHaveLength(1);
    return log;
  });
  expect([side.parentId, notesOf(side)]).toEqual([null, ['prompt ok']]);

  // The stand-in charges 100 credits for a million tokens in, and 500 for a million out.
  const requests = logsOf(host).flatMap((log) => log.requests);
  expect(requests).toHaveLength(3);
  for (const { model, tokens, dollars } of requests) {
    expect(model).toBe('cedar-chat');
    expect(dollars).toBeCloseTo(((tokens.inputTokens * 100 + tokens.outputTokens * 500) / 1e6) * 0.01, 9);
  }
});
