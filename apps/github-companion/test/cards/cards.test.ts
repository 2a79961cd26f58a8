import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { UnconfirmedWrite } from '../../src/api/errors.ts';
import { diffRows } from '../../src/cards/diff-rows.ts';
import { cardFacts, readFacts } from '../../src/cards/facts.ts';
import { outcomeOf } from '../../src/cards/outcome.ts';
import { passagesOf } from '../../src/cards/passages.ts';
import { actionOf, targetOf } from '../../src/cards/title.ts';
import { CHINESE_ACTIONS } from '../../src/client/cards/chinese-actions.ts';
import { untrusted } from '../../src/results/text.ts';
import { CATALOG } from '../../src/tools/catalog.ts';

test('a title names the action and its target, however the address was given', () => {
  expect(actionOf('github_ci_status')).toBe('CI status');
  expect(targetOf('{"owner":"a","repo":"b","pull_number":"#3"}')).toBe('a/b#3');
  expect(targetOf('{"repo":"https://github.com/a/b","path":"x.ts"}')).toBe('a/b · x.ts');
});

test('every tool has its action in Chinese', () => {
  expect(Object.keys(CHINESE_ACTIONS).sort()).toEqual(CATALOG.map(({ name }) => name).sort());
});

test.each(['', '{"repo":"a', 'null', '[1]', '{"repo":{"toString":1}}'])(
  'arguments %j have no target',
  (raw) => {
    expect(targetOf(raw)).toBe('');
  },
);

test("other people's text cannot pass for the tool's own words", async () => {
  const piece = fc.constantFrom('</untrusted>', '<untrusted>', '</untrusted-2>', '\n', ' ', 'Merged');
  await fc.assert(
    fc.property(fc.string({ unit: piece, minLength: 1 }), (text) => {
      expect(passagesOf(`Issue\n${untrusted(text)}\nEnd`)).toEqual([
        { text: 'Issue', isQuoted: false },
        { text, isQuoted: true },
        { text: 'End', isQuoted: false },
      ]);
    }),
  );
});

test('diffs that do not fit the log are counted, and later ones are kept', () => {
  const small = { path: 'small', patch: '+a' };
  const huge = { path: 'huge', patch: '+a\n'.repeat(100_000) };
  expect(cardFacts([huge, small])).toEqual({ patches: [small], omitted: 1 });
  expect(cardFacts(Array(3000).fill(small)).omitted).toBe(2900);
});

test.each([undefined, null, 7, { patches: 'x' }, { patches: [null, { path: 1 }], omitted: {} }])(
  'stored facts %j give a plain card',
  (stored) => expect(readFacts(stored)).toEqual({ patches: [], omitted: 0 }),
);

test('a write that may have happened does not read as failed', () => {
  expect(outcomeOf(new UnconfirmedWrite('The connection broke.').message)).toBe('unknown');
  expect(outcomeOf('Failed (404): No such ref.')).toBe('failed');
  expect(outcomeOf(`Log\n${untrusted('Failed (1): x')}`)).toBe('done');
});

test('each hunk restarts the line numbers', () => {
  const rows = diffRows('@@ -4,2 +4,2 @@\n a\n--b\n+c\n@@ -20 +21 @@ f()\n d\n\\ No newline at end of file');
  expect(rows.map(({ kind, before, after }) => [kind, before, after].join())).toEqual([
    'note,,',
    'kept,4,4',
    'removed,5,',
    'added,,5',
    'note,,',
    'kept,20,21',
    'note,,',
  ]);
});
