import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { TranslatedHistory } from '../../src/models/translated-history.ts';

/** As the host does it: a message can give several or none, and a result is named for the reply before it. */
function translate(messages) {
  let reply;
  return messages.flatMap((message) => {
    if (message.role === 'assistant') return [{ role: 'assistant', id: (reply = message.id) }];
    return Array.from({ length: message.id % 3 }, () => ({ role: 'toolResult', id: message.id, reply }));
  });
}

function send(history, messages, keep = true) {
  const { messages: rest, complete } = history.shorten(messages);
  return { rest, whole: complete(translate(rest), keep) };
}

const turns = (count) =>
  Array.from({ length: 2 * count }, (_, id) => ({ id, role: id % 2 ? 'assistant' : 'user' }));

test('however a history grows, is cut or is rewritten, the result is its whole translation', async () => {
  const roles = fc.array(fc.constantFrom('user', 'assistant', 'assistant', 'system'), { maxLength: 4 });
  const edit = fc.record({
    back: fc.oneof(fc.constant(0), fc.nat(9)),
    drop: fc.nat(3),
    roles,
    keep: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { maxLength: 30, size: 'max' }), async (edits) => {
      const history = new TranslatedHistory();
      let [messages, id] = [[], 0];
      for (const { back, drop, roles, keep } of edits) {
        const added = roles.map((role) => ({ role, id: id++ }));
        messages = messages.toSpliced(Math.max(0, messages.length - back), drop, ...added);
        expect(send(history, messages, keep).whole).toEqual(translate(messages));
      }
    }),
  );
});

test('the next step translates only the opening and the end', () => {
  const [history, messages] = [new TranslatedHistory(), turns(50)];
  send(history, messages.slice(0, 97));
  expect(send(history, messages.slice(0, 99)).rest.map(({ id }) => id)).toEqual([0, 95, 96, 97, 98]);
});

test('nothing is kept when the caller says so, or across a system message', () => {
  const [history, messages] = [new TranslatedHistory(), turns(5)];
  send(history, messages, false);
  const withSystem = messages.toSpliced(4, 0, { id: 10, role: 'system' });
  expect(send(history, messages, false).rest).toEqual(messages);
  send(history, withSystem);
  expect(send(history, withSystem).rest).toEqual(withSystem);
});
