import { expect, test } from '@jest/globals';
import { Feed } from '../../src/transcript/feed.ts';
import { Recorder } from '../../src/transcript/recorder.ts';
import { EMPTY_VIEW } from '../../src/transcript/view.ts';

function viewOf(events) {
  const feed = new Feed();
  new Recorder(feed, []).replay(events, () => undefined);
  return feed.since(undefined).view;
}

const text = (text) => [{ type: 'text', text }];
const call = (callId, json) => ({ type: 'tool/call', data: { callId, name: 'read', arguments: json } });
const result = (callId, output, isError = false) => ({
  type: 'tool/result',
  data: {
    message: {
      source: { kind: 'tool', callId },
      content: [{ type: 'tool-result', content: text(output), isError }],
    },
  },
});
const failure = (code) => ({ kind: 'error', error: { code, message: 'Why' } });

test.each([
  [{ kind: 'completed' }, undefined],
  [{ kind: 'aborted', reason: { kind: 'user' } }, 'stopped'],
  [{ kind: 'aborted', reason: { kind: 'disposed' } }, 'interrupted'],
  [{ kind: 'max-tokens' }, 'cut-short'],
  [{ kind: 'from-a-later-host' }, 'interrupted'],
  [failure('MISSING_CREDENTIAL'), 'credential'],
  [failure('RATE_LIMIT'), 'quota'],
  [failure('CONTEXT_WINDOW_EXCEEDED'), 'too-long'],
  [failure('NO_ADAPTER'), 'no-model'],
  [failure('constructor'), 'failed'],
])('a turn that ends with %j shows %s', (reason, setback) => {
  expect(viewOf([{ type: 'turn/end', data: { reason } }]).rows[0]?.setback).toBe(setback);
});

test.each([
  ['{"limit":5,"description":"d","file_path":"a.js"}', 'a.js'],
  ['{"queries":["one\\n  two"]}', 'one two'],
  ['{"file_path": "torn', '{"file_path": "torn'],
  ['null', ''],
])('the arguments %s are summed up as "%s"', (json, subject) => {
  expect(viewOf([call('1', json)]).rows[0].subject).toBe(subject);
});

test('each result goes to its own call, when ids repeat and when compaction rewrites it', () => {
  const { rows } = viewOf([
    ...[call('1', '{}'), call('2', '{}'), result('2', 'Error: gone', true), result('1', 'x'.repeat(9000))],
    ...[result('1', 'pruned'), result('inherited', 'pruned'), call('1', '{}'), result('1', 'again')],
  ]);
  expect(rows.map(({ state, output }) => [state, output])).toEqual([
    ['done', `${'x'.repeat(1999)}…`],
    ['failed', 'Error: gone'],
    ['done', 'again'],
  ]);
});

test('reasoning is kept apart from the answer, and a failed attempt leaves nothing behind', () => {
  const arriving = (...chunks) =>
    viewOf(chunks.map((chunk) => ({ type: 'assistant/chunk', data: { chunk } }))).arriving;
  const said = [
    { type: 'reasoning-delta', text: 'Hm' },
    { type: 'text-delta', text: 'Yes' },
  ];
  expect(arriving(...said, { type: 'finish', reason: { kind: 'stop' } })).toEqual({
    reasoning: 'Hm',
    text: 'Yes',
  });
  expect(arriving(...said, { type: 'finish', reason: { kind: 'error', failure: {} } })).toEqual(
    EMPTY_VIEW.arriving,
  );

  const content = [{ type: 'reasoning', text: 'Hm' }, ...text('Yes')];
  expect(viewOf([{ type: 'assistant/message', data: { message: { content } } }]).rows).toEqual([
    { kind: 'answer', reasoning: 'Hm', text: 'Yes' },
  ]);
});
