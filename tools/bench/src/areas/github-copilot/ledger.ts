/** The plugin's sums against the stand-in's own bill, over turns of every kind and across a kill. */
import { chatModel, startCopilot, type Script } from '@dsh-tack/stand-ins/copilot';
import { afterTest, eventually, startHost, type TestSession } from '@dsh-tack/testkit';
import type { Measurement } from '../../measurement.ts';

const TURNS_PER_SESSION = 10;
const MODELS = [
  { ...chatModel('chat', 'chat', ['/chat/completions']), model_picker_category: 'lightweight' },
  { ...chatModel('responses', 'responses', ['/responses']), model_picker_category: 'versatile' },
  { ...chatModel('messages', 'messages', ['/v1/messages']), model_picker_category: 'powerful' },
];
const CHOICES = ['chat', 'responses', 'messages', 'auto-balance'];
const KINDS = ['plain', 'tool', 'subagent', 'plain', 'retry', 'compaction', 'plain'];
const OVERFLOW = JSON.stringify({
  error: {
    code: 'model_max_prompt_tokens_exceeded',
    message: 'prompt token count of 9 exceeds the limit of 8',
  },
});

const script: Script = ({ prompt, toolResults, toolNames }) => {
  if (toolResults.length > 0 || toolNames.length === 0) return 'Done';
  if (prompt.includes('(tool)')) {
    return { toolCalls: [{ name: 'bash', arguments: { command: 'echo hi', description: 'Greet' } }] };
  }
  if (!prompt.includes('(subagent)')) return 'word '.repeat(prompt.length % 97 || 1);
  const task = { description: 'One part', prompt: 'Do a part', run_in_background: false };
  return { toolCalls: [{ name: 'subagent', arguments: task }] };
};

export async function ledgerAgainstBill(turns: number): Promise<Measurement[]> {
  const copilot = await startCopilot({ account: { models: MODELS }, script });
  afterTest(() => copilot.close());
  const { world, account, servers, chats } = copilot;
  const addresses = { githubApiBaseUrl: servers.rest.url, apiBaseUrl: servers.individual.url };
  const host = await startHost({
    plugins: ['github-copilot'],
    credentials: { COPILOT_GITHUB_TOKEN: world.issue('gho', account) },
    rows: [{ id: 'github-copilot', config: { credentialRef: 'COPILOT_GITHUB_TOKEN', ...addresses } }],
  });

  const sessions: TestSession[] = [];
  for (let done = 0; done < turns; done += TURNS_PER_SESSION) {
    const session = await host.newSession();
    await session.selectModel('copilot', CHOICES[sessions.push(session) % CHOICES.length] ?? '');
    for (let turn = done; turn < done + TURNS_PER_SESSION; turn += 1) {
      const kind = KINDS[turn % KINDS.length];
      if (kind === 'retry')
        chats.faults.push({ status: 429, body: 'slow', headers: { 'retry-after': '0.01' } });
      if (kind === 'compaction' && turn > done + 1) chats.faults.push({ status: 400, body: OVERFLOW });
      const { reason } = await session.ask(`Make ${turn} work (${kind}). ${'More. '.repeat(turn % 50)}`);
      if (reason?.kind !== 'completed') throw new Error(`Turn ${turn} failed: ${JSON.stringify(reason)}`);
    }
    // The title runs beside the first turn.
    await eventually(() => {
      if (chats.log.some(({ open }) => open)) throw new Error('A reply is still open.');
    });
    chats.log.length = 0;
  }
  await host.kill();
  await host.start();

  const { rows } = (await host.call('github-copilot/creditHistory', { days: 2, timeZone: 'UTC' })) as {
    rows: { nano: number }[];
  };
  const bySession: number[] = [];
  for (const { id } of sessions) {
    const { spent } = (await host.call('github-copilot/sessionCredits', { session: id })) as {
      spent: { session: { credits: { nano: number } } };
    };
    bySession.push(spent.session.credits.nano);
  }

  const bill = account.spentNanoAiu;
  return Object.entries({ day: rows.map(({ nano }) => nano), session: bySession }).map(([by, amounts]) => ({
    name: `ledger by ${by}, ${turns} mixed turns (vs the bill)`,
    // The distance counts either way, so a ledger that is too low misses as well.
    ours: bill + Math.abs(amounts.reduce((total, nano) => total + nano, 0) - bill),
    baseline: bill,
    unit: 'nano-AIU',
    target: 1,
  }));
}
