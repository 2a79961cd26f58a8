import { expect, test } from '@jest/globals';
import { Lifetimes } from '../../src/client/notices/lifetimes.ts';
import { Board } from '../../src/notices/board.ts';
import { sampleOf } from '../../src/notices/usage-sample.ts';

const tokens = (inputTokens, more) => ({ inputTokens, outputTokens: 0, ...more });

function start() {
  const board = new Board(() => ({ omitted: 1, replayed: 2 }));
  return {
    board,
    call: (state, { purpose = 'turn', session = 's', ...report } = {}) =>
      board.onCall({ state, ...report, call: { purpose, turn: { session }, model: { id: 'm' } } }),
    compact: (state) =>
      board.onCompaction({ id: 'c', state, turn: { session: 's' }, calls: 1, callsEnded: 0 }, 0),
    shown: (now = 0) => board.of('s', now),
  };
}

test.each([
  ['completed', tokens(5, { cacheReadTokens: 7 }), 12],
  ['failed', tokens(5), 5],
  ['failed', tokens(0), 'failed-zero'],
  ['completed', tokens(0), 'invalid'],
  ['completed', tokens(-1), 'invalid'],
  ['completed', tokens(5, { outputTokens: NaN }), 'invalid'],
  ['cancelled', tokens(0), undefined],
  ['failed', undefined, undefined],
])('a %s call with the usage %j is %s', (state, usage, expected) => {
  expect(sampleOf({ state, usage })).toBe(expected);
});

test('bad samples are one incident until a good one, and only a turn’s count', () => {
  const { call, shown } = start();
  call('completed', { usage: tokens(900) });
  call('failed', { usage: tokens(0), purpose: 'session-title' });
  call('failed', { usage: tokens(0), purpose: 'compaction' });
  expect(shown().usage).toBeNull();

  call('failed', { usage: tokens(0) });
  const { usage } = shown();
  expect(usage).toMatchObject({ kind: 'failed-zero', earlierTokens: 900 });
  call('failed', { usage: tokens(0) });
  expect(shown().usage).toEqual(usage);
  call('completed', { usage: tokens(950) });
  expect(shown().usage).toBeNull();
  call('failed', { usage: tokens(0) });
  expect(shown().usage.id).not.toBe(usage.id);
});

test('a refused history stays until a request succeeds, which a title does not show', () => {
  const { call, shown } = start();
  call('failed', { code: 'AUTH' });
  expect(shown().replay).toBeNull();
  call('failed', { code: 'COPILOT_REPLAY_SCOPE' });
  call('completed', { purpose: 'session-title' });
  expect(shown().replay).toMatchObject({ model: 'm', omitted: 1, replayed: 2 });
  call('completed');
  expect(shown().replay).toBeNull();
});

test('a compaction is completed only if the host stored it, and success is not kept for long', () => {
  const { board, call, compact, shown } = start();
  compact('completed');
  board.onNotStored('s');
  expect(shown(86_400_000).compaction).toMatchObject({ state: 'failed', code: 'NOT_STORED' });
  compact('cancelled');
  board.onNotStored('s');
  expect(shown().compaction.state).toBe('cancelled');

  compact('completed');
  call('completed', { purpose: 'compaction' });
  expect(shown().compaction).toMatchObject({ state: 'completed', continued: false, withoutReasoning: true });
  call('completed');
  expect(shown().compaction.continued).toBe(true);
  expect(shown(86_400_000).compaction).toBeNull();
});

test('the host and the page both forget their oldest notices', () => {
  const { call, shown } = start();
  const lifetimes = new Lifetimes();
  call('failed', { usage: tokens(0) });
  lifetimes.end('first');
  for (let index = 0; index < 256; index += 1) {
    call('failed', { usage: tokens(0), session: `other ${index}` });
    lifetimes.end(`other ${index}`);
  }
  expect([shown().usage, lifetimes.leftOf('first', Infinity, 0)]).toEqual([null, Infinity]);
});

test('a lifetime runs from the first sight, however often the notice is shown again', () => {
  const lifetimes = new Lifetimes();
  expect([100, 5100, 9000].map((now) => lifetimes.leftOf('done', 8000, now))).toEqual([8000, 3000, 0]);
});
