import { Context } from '@deepseek-ai/cordis';
import { describe, expect, test } from '@jest/globals';
import { afterTest } from '@dsh-tack/testkit';
import { PromptDesk } from '../../src/agents/index.ts';
import { argumentsOfCall } from '../../src/prompts/call-arguments.ts';

const step = { type: 'step/start', data: {} };
const call = (callId, args) => ({ type: 'tool/call', data: { callId, arguments: args } });
const sessionOf = (...events) => ({ id: 'one', snapshotEvents: () => events });
const failure = (code) => Promise.reject(Object.assign(new Error(code), { code }));
const ANSWERS = [{ id: 'colour', selected: [], custom: 'Teal' }];

const KINDS = {
  'approval/request': {
    fields: { toolName: 'bash', callId: 'a', reason: 'Why not' },
    seen: { kind: 'approval', toolName: 'bash', reason: 'Why not', arguments: { command: 'ls' } },
    accept: (prompt) => prompt.allow(),
    accepted: 'allowed-once',
    refused: 'rejected',
    aborted: 'cancelled',
    unattended: 'unavailable',
    give: async (outcome) => outcome,
  },
  'user-questions/request': {
    fields: { questions: [{ id: 'colour', question: 'Which?' }] },
    seen: { kind: 'questions', questions: [{ id: 'colour' }] },
    accept: (prompt) => prompt.answer(ANSWERS),
    accepted: { answers: ANSWERS },
    refused: 'ASK_CANCELLED',
    aborted: 'ASK_ABORTED',
    unattended: 'NO_PROVIDER',
    give: failure,
  },
};

/** DSH from 0.1.2: no `apiProxy`, two waterfalls, and a page that keeps a prompt until its signal aborts. */
function laterHost(event, { hasPage = true, takes = true } = {}) {
  const { fields, give, aborted, unattended } = KINDS[event];
  const ctx = new Context();
  afterTest(() => ctx.fiber.dispose());
  const agent = { ctx, session: sessionOf(step, call('a', '{"command":"ls"}')) };
  const page = new Set();
  if (hasPage) {
    ctx.on(event, ({ signal }) => {
      const { promise, resolve } = Promise.withResolvers();
      const answer = (result) => (page.delete(answer), resolve(result));
      page.add(answer);
      signal.addEventListener('abort', () => page.has(answer) && answer(give(aborted)));
      return promise;
    });
  }
  const prompts = [];
  const leave = new PromptDesk(ctx).attend(agent, (prompt) => takes && prompts.push(prompt) > 0);
  const turn = new AbortController();
  const ask = (more = {}, prepare = (request) => request) =>
    ctx
      .waterfall(event, prepare({ agent, signal: turn.signal, ...fields, ...more }), () => give(unattended))
      .catch(({ code }) => code);
  return { page, prompts, leave, turn, ask };
}

describe.each(Object.entries(KINDS))('%s without apiProxy', (event, kind) => {
  test("the plugin's reply withdraws the page's prompt", async () => {
    const { ask, prompts, page, turn } = laterHost(event);
    const result = ask();
    expect([prompts, page.size]).toMatchObject([[kind.seen], 1]);
    expect([await kind.accept(prompts[0]), await prompts[0].refuse()]).toEqual([true, false]);
    expect([await result, await prompts[0].ended]).toEqual([kind.accepted, 'accepted']);
    expect([page.size, turn.signal.aborted]).toEqual([0, false]);
  });

  test("the page's reply ends the plugin's prompt", async () => {
    const { ask, prompts, page } = laterHost(event);
    const result = ask();
    for (const answer of page) answer(kind.accepted);
    expect(await prompts[0].ended).toBe('accepted');
    expect([await prompts[0].refuse(), await result]).toEqual([false, kind.accepted]);
  });

  test('a stop withdraws both', async () => {
    const { ask, prompts, page, turn } = laterHost(event);
    const result = ask();
    turn.abort();
    expect(await kind.accept(prompts[0])).toBe(false);
    expect([await result, await prompts[0].ended, page.size]).toEqual([kind.aborted, 'withdrawn', 0]);
  });

  test('with no page it waits for the plugin, which refuses by leaving', async () => {
    const { ask, leave } = laterHost(event, { hasPage: false });
    const result = ask();
    await new Promise(setImmediate);
    leave();
    expect(await result).toBe(kind.refused);
  });

  test('a prompt that is not taken, or not of this agent, goes its usual way', async () => {
    expect(await laterHost(event, { hasPage: false, takes: false }).ask()).toBe(kind.unattended);
    expect(await laterHost(event, { hasPage: false }).ask({ agent: {} })).toBe(kind.unattended);
  });

  test('a frozen request can still be answered', async () => {
    const { ask, prompts } = laterHost(event);
    const result = ask({}, Object.freeze);
    await kind.accept(prompts[0]);
    expect(await result).toEqual(kind.accepted);
  });
});

test.each([
  ['the current step', [step, call('a', '{"n":1}'), step, call('b', '{}'), call('a', '{"n":2}')], { n: 2 }],
  ['a program', [step, { type: 'tool/code-dispatch-start', data: { subCallId: 'a', arguments: [1] } }], [1]],
  ['a later program', [step, { type: 'tool/ptc-dispatch-start', data: { subCallId: 'a', arguments: 1 } }], 1],
  ['a call without any', [step, call('a', '')], {}],
  ['a repeated id', [step, call('a', '{"n":1}'), call('a', '{"n":2}')], undefined],
  ['an earlier step', [step, call('a', '{"n":1}'), step], undefined],
  ['broken JSON', [step, call('a', '{"n"')], undefined],
])('the arguments of a call: %s', (_name, events, expected) => {
  expect(argumentsOfCall(sessionOf(...events), 'a')).toEqual(expected);
});
