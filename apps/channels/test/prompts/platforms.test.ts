import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { startRig as discord } from '@dsh-tack/stand-ins/discord';
import { startRig as telegram } from '@dsh-tack/stand-ins/telegram';
import { startRig as weixin } from '@dsh-tack/stand-ins/weixin';
import { eventually } from '@dsh-tack/testkit';
import { echo, startChannel, useRig } from '../channel.ts';
import { calling, codeIn, COLOUR, escalated } from './scripts.ts';
import { shareHost } from '../shared-host.ts';

shareHost();

const runsOf = ({ workspace }) => readFile(join(workspace, 'runs'), 'utf8').catch(() => '');
const APPEND = escalated('echo ran >> runs');

async function startOn(startRig, script) {
  const rig = await useRig(startRig);
  const channel = await startChannel({ rig, script });
  /** Waits for the newest message of the first chat to hold these words. */
  const shows = (words) =>
    eventually(() => {
      const last = rig.shown().findLast(({ chat }) => chat === 0);
      expect(last?.text).toContain(words);
      return last;
    });
  return { ...channel, shows };
}

test.each([
  ['Telegram', telegram],
  ['Discord', discord],
])(
  'H4: on %s a tap is read while its turn waits, and another chat is answered meanwhile',
  async (_name, startRig) => {
    const script = (request) => (request.prompt.includes('task other') ? echo : calling(APPEND))(request);
    const { host, rig, write, shows, hears } = await startOn(startRig, script);
    write('task first');
    const prompt = await shows('echo ran >> runs');
    expect(prompt.buttons).toEqual(['Allow', 'Reject']);
    expect(prompt.text).toMatch(/bash[^]*danger-full-access[^]*To test it/);

    write('task other', { chat: 1 });
    await hears(prompt.text, 'Done: task other');
    expect(await runsOf(host)).toBe('');

    expect(await rig.tap('Allow')).toBe('Allowed.');
    await hears(expect.stringContaining('Allowed.'), 'Done: task other', expect.stringContaining('Result'));
    expect(rig.shown()[0].buttons).toEqual([]);
    expect(await rig.tap('Allow')).toContain('no longer open');
    expect(await runsOf(host)).toBe('ran\n');
  },
);

test('questions and a plan are answered from the chat', async () => {
  const questions = [
    COLOUR,
    {
      id: 'sides',
      question: 'Which sides?',
      multi_select: true,
      options: [{ label: 'Top' }, { label: 'End' }],
    },
    { id: 'name', question: 'What name?' },
  ];
  const { host, rig, write, shows, sessionIds, quiet } = await startOn(
    telegram,
    calling({ name: 'ask_user_question', arguments: { questions } }),
  );
  write('task ask');
  await shows('2. Blue — Like the sea');
  await rig.tap('2. Blue');
  await shows('Which sides?');
  for (const label of ['1. Top', '2. End', 'Done']) await rig.tap(label);
  await shows('What name?');
  write('Ｚoë');
  await shows('Result');
  expect(JSON.parse(host.model.requests.at(-1).toolResults[0]).answers).toEqual([
    { id: 'colour', selected: ['Blue'] },
    { id: 'sides', selected: ['Top', 'End'] },
    { id: 'name', selected: [], custom: 'Ｚoë' },
  ]);
  await quiet();

  const [id] = await sessionIds();
  await host.evaluate(async (ctx, id) => {
    await ctx.commands.execute(ctx.agents.get(id), '/plan', [], new AbortController().signal);
  }, id);
  const steps = Array.from({ length: 300 }, (_, index) => `- Paint plank ${index} with care`);
  const plan = `# Paint\n\n${steps.join('\n')}`;
  host.model.script = calling({ name: 'exit_plan_mode', arguments: { plan } });
  write('task plan');
  const { text } = await shows('Approve this plan');
  expect(rig.shown().flatMap((message) => message.text.match(/plank \d+/g) ?? [])).toHaveLength(300);
  write(`Yes ${codeIn(text).toLowerCase()}.`);
  await shows('Plan approved');
});

test('a stop, the loss of an owner, a stopped binding and a crash each leave nothing to allow', async () => {
  const { host, rig, write, shows, ask, set, quiet, reaches, texts } = await startOn(
    telegram,
    calling(APPEND),
  );
  const endedBy = async (ending, words) => {
    write('task run');
    await shows('Reply “yes');
    const index = texts().length - 1;
    await ending();
    await eventually(() => expect(texts()[index]).toContain(words));
    expect(rig.shown()[index].buttons).toEqual([]);
  };

  await endedBy(() => ask('/stop'), 'has stopped');
  await endedBy(() => set('owners', ['1']), 'no longer has access');
  await quiet();
  await set('owners', rig.binding.owners);
  await endedBy(() => set('enabled', false), 'has stopped');
  await set('enabled', true);
  await shows('interrupted');

  write('task run');
  const code = codeIn((await shows('Reply “yes')).text);
  await host.kill();
  await host.start();
  await reaches({ state: 'running' });
  await shows('interrupted');
  const modelCalls = host.model.requests.length;
  expect(await rig.tap('Allow')).toContain('no longer open');
  expect(await ask(`yes ${code}`)).toEqual([expect.stringContaining('no longer open')]);
  expect(host.model.requests).toHaveLength(modelCalls);
  expect(await runsOf(host)).toBe('');
});

test('on Weixin a request costs one message, and one past the allowance comes when the person next writes', async () => {
  const calls = Array.from({ length: 11 }, (_, index) => escalated(`echo "**${index}**" >> runs`));
  const { host, rig, write, shows, texts, sessionIds } = await startOn(weixin, ({ body }) =>
    body.messages.some(({ role }) => role === 'tool') ? 'Finished' : { toolCalls: calls },
  );
  const attempts = [];
  rig.onSend = (text) => void attempts.push(text);
  write('task many');
  for (let index = 0; index < 10; index++) {
    await shows(`echo "**${index}**" >> runs`);
    await host.evaluate(rejectAsThePage, (await sessionIds())[0]);
  }
  await eventually(() => expect(attempts).toHaveLength(11));
  expect(texts()).toHaveLength(10);

  write('anyone there?');
  const { text } = await shows('**10**');
  write(`同意\u3000${codeIn(text).toLowerCase()}。`);
  await shows('Finished');
  expect([texts().length, attempts.length, await runsOf(host)]).toEqual([12, 13, '**10**\n']);
});

async function rejectAsThePage({ apiProxy }, sessionId) {
  for await (const { rpcId, payload } of apiProxy.events.mux({ payload: {} }, AbortSignal.timeout(5000))) {
    if (payload.type !== 'approval/requested') continue;
    const value = { sessionId, approvalId: payload.approvalId, outcome: 'rejected' };
    return apiProxy.respond({ type: 'client-response', rpcId, result: { ok: true, value } });
  }
}
