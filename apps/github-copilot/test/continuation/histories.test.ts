import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { Histories } from '../../src/continuation/histories.ts';
import { standingOfNew } from '../../src/continuation/standing.ts';
import { visibleHistory } from '../../src/continuation/visible-history.ts';

const REFUSAL = { code: 'COPILOT_REPLAY_SCOPE', message: '' };

function step(account, madeAt, index = 0) {
  const id = `call_${index}|item-of-${account}`;
  const replayState = { response: { madeAt, copilot: { format: 1, account: { id: account } } } };
  const content = [
    { type: 'reasoning', text: `thought-of-${account}` },
    { type: 'text', text: 'Said' },
    { type: 'tool-call', id },
  ];
  return [
    { role: 'assistant', source: { kind: 'model', provider: 'copilot', model: 'm', replayState }, content },
    { role: 'user', source: { kind: 'tool' }, content: [{ type: 'tool-result', toolCallId: id }] },
  ];
}

function start(standings) {
  const histories = new Histories({
    of: async (session) => ({ on: false, refusedThrough: null, ...standings[session] }),
    noteRefusal: async (session, refusedThrough) => {
      standings[session] = { ...standings[session], refusedThrough };
    },
  });
  const call = (session, number, rootTurn = number) => ({
    purpose: 'turn',
    turn: {
      account: { id: 'b' },
      session,
      number,
      rootSession: 'main',
      rootTurn,
      parentSession: session === 'main' ? undefined : 'main',
    },
  });
  const omitted = async (made, messages) => {
    await histories.outgoing(made, messages);
    return histories.sentIn(made.turn).omitted;
  };
  return { histories, call, omitted };
}

test('any history keeps its text, its pairs and its stored form, and nothing of another account', async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom('a', 'b'), fc.nat(9)));
  await fc.assert(
    fc.property(steps, fc.nat(9), (made, after) => {
      const stored = made.flatMap(([account, at], index) => step(account, at, index));
      const before = JSON.stringify(stored);
      const { messages } = visibleHistory(stored, { account: 'b', after });
      const blocks = Object.groupBy(
        messages.flatMap(({ content }) => content),
        ({ type }) => type,
      );

      expect(JSON.stringify(stored)).toBe(before);
      expect(JSON.stringify(messages)).not.toMatch(/of-a|"a"/);
      expect(blocks.text ?? []).toHaveLength(made.length);
      expect(blocks.reasoning ?? []).toHaveLength(made.filter(([by, at]) => by === 'b' && at > after).length);
      expect(blocks['tool-call']?.map(({ id }) => id)).toEqual(
        blocks['tool-result']?.map(({ toolCallId }) => toolCallId),
      );
      const again = visibleHistory(stored, { account: 'b', after }).messages;
      expect(again.every((message, index) => message === messages[index])).toBe(true);
    }),
  );
});

test.each([
  [{ createdAt: 5 }, true, true],
  [{ createdAt: 5 }, false, false],
  [{ createdAt: 4 }, true, false],
  [{ createdAt: 5, seedLength: 3 }, true, false],
  [{ createdAt: 5, isSeeded: true }, true, false],
  [{ createdAt: 5, isSeeded: false }, true, true],
])('a session %j under the default %s starts %s', (header, on, expected) => {
  expect(standingOfNew(header, { on, epoch: 5 }).on).toBe(expected);
});

test('a subagent shares its parent’s frozen policy, and a side chat takes the present one', async () => {
  const standings = { main: { on: true } };
  const { call, omitted } = start(standings);
  const history = step('a', 1);
  expect(await omitted(call('main', 7), history)).toBe(1);
  standings.main.on = false;
  expect(await omitted(call('child', 1, 7), history)).toBe(1);
  expect(await omitted(call('side', 7, null), history)).toBe(0);
  expect(await omitted(call('main', 8), history)).toBe(0);
});

test('a refusal in main counts for its side chats and not the reverse, even with the clock set back', async () => {
  const history = step('b', Date.now() + 3_600_000);
  for (const [refusedIn, expected] of [
    ['main', [1, 1]],
    ['side', [0, 1]],
  ]) {
    const { histories, call, omitted } = start({ main: { on: true } });
    const refused = call(refusedIn, 1);
    expect(await omitted(refused, history)).toBe(0);
    await histories.onFailure(refused, REFUSAL);
    expect([await omitted(call('main', 2), history), await omitted(call('side', 2), history)]).toEqual(
      expected,
    );
  }
});

test.each([
  ['main', true, step('b', 1), /Try again/],
  ['main', true, step('a', 1), /held no reasoning\. Pick another model/],
  ['main', false, step('a', 1), /by sending \/copilot-continuation on\.$/],
  ['side', false, step('a', 1), /on in the main session/],
])('the remedy in %s with the policy %s fits a chat message (%#)', async (session, on, history, words) => {
  const { histories, call } = start({ main: { on } });
  const refused = call(session, 1);
  await histories.outgoing(refused, history);
  const { message } = await histories.onFailure(refused, REFUSAL);
  expect(message).toMatch(words);
  expect(message.length).toBeLessThan(300);
});

test('no other failure costs any reasoning', async () => {
  const { histories, call, omitted } = start({ main: { on: true } });
  const failure = { code: 'AUTH', message: 'No' };
  expect(await histories.onFailure(call('main', 1), failure)).toBe(failure);
  expect(await omitted(call('main', 2), step('b', 1))).toBe(0);
});
