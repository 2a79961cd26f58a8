import { expect, test } from '@jest/globals';
import { eventually, startHost } from '@dsh-tack/testkit';
import { LIB } from '../fixtures/boot.ts';

const COLOUR = { id: 'colour', question: 'Which colour?', options: [{ label: 'Red' }] };
const ESCALATION = {
  command: 'echo ran',
  description: 'Run it',
  sandbox_permissions: 'danger-full-access',
  justification: 'To test it.',
};

/** Counts the streams, and adds a tool that is not known to ask. */
async function attendInHost(ctx, { lib, id, question }) {
  const { PromptDesk } = await import(lib);
  const desk = (globalThis.desk = { prompts: [], streams: 0, open: 0 });
  const { events } = ctx.apiProxy;
  const mux = events.mux.bind(events);
  events.mux = (request, signal) => {
    desk.streams++;
    desk.open++;
    signal.addEventListener('abort', () => desk.open--);
    return mux(request, signal);
  };
  const agent = ctx.agents.get(id);
  agent.ctx.tools.register({
    name: 'third_party',
    description: 'Asks.',
    parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    execute: async (_args, { signal }) =>
      JSON.stringify(await ctx.get('userQuestions').ask({ questions: [question], agent, signal })),
  });
  desk.leave = new PromptDesk(ctx).attend(agent, (prompt) => desk.prompts.push(prompt) > 0);
}

test("a plugin answers an agent's prompts, and opens a stream only while one can be waiting", async () => {
  const host = await startHost();
  const session = await host.newSession();
  await host.evaluate(attendInHost, { lib: LIB, id: session.id, question: COLOUR });
  const call = (name, args) => {
    host.model.script = ({ toolResults }) => toolResults[0] ?? { toolCalls: [{ name, arguments: args }] };
    return session.send('go');
  };
  const waiting = () =>
    eventually(async () => {
      const prompt = await host.evaluate(() => globalThis.desk.prompts[0]);
      expect(prompt).toBeDefined();
      return prompt;
    });
  /** Gives whether the reply counted, whether a second one did, and the ending. */
  const reply = (method, answers) =>
    host.evaluate(
      async (_ctx, { method, answers }) => {
        const prompt = globalThis.desk.prompts.shift();
        return [await prompt[method](answers), await prompt.refuse(), await prompt.ended];
      },
      { method, answers },
    );
  const said = async () => (await session.finishedTurn()).text;

  await call('get_goal', {});
  await said();
  expect(await host.evaluate(() => globalThis.desk.streams)).toBe(0);

  await call('bash', ESCALATION);
  expect(await waiting()).toMatchObject({
    kind: 'approval',
    toolName: 'bash',
    reason: expect.stringContaining('To test it.'),
    arguments: ESCALATION,
  });
  await host.evaluate(
    (ctx, { id, questions }) => void ctx.userQuestions.ask({ questions, agent: ctx.agents.get(id) }),
    { id: session.id, questions: [COLOUR] },
  );
  expect(await reply('allow')).toEqual([true, false, 'accepted']);
  expect(await said()).toMatch(/^ran/);

  // The question that opened beside the approval has outlived it, on the same stream.
  const answers = [{ id: 'colour', selected: ['Red'] }];
  expect(await reply('answer', answers)).toEqual([true, false, 'accepted']);

  for (const tool of ['ask_user_question', 'third_party']) {
    await call(tool, { questions: [COLOUR] });
    expect(await waiting()).toMatchObject({ kind: 'questions', questions: [COLOUR] });
    expect(await reply('answer', answers)).toEqual([true, false, 'accepted']);
    expect(JSON.parse(await said())).toEqual({ answers });
  }

  await call('ask_user_question', { questions: [COLOUR] });
  await waiting();
  expect(await reply('refuse')).toEqual([true, false, 'withdrawn']);
  expect(await said()).toContain('cancelled');

  await call('bash', ESCALATION);
  await waiting();
  await host.evaluate(() => globalThis.desk.leave());
  expect(await said()).toContain('rejected');
  expect(await reply('allow')).toEqual([false, false, 'rejected']);
  expect(await host.evaluate(() => globalThis.desk)).toMatchObject({ streams: 5, open: 0 });
});
