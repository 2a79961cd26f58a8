import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ClaudeTranscript } from '@dsh-tack/testkit';
import { claude } from '../../../src/hosts/claude/index.ts';
import { DATA, homeWith, SHOP } from '../../homes.ts';
import { calling, read, scan, started, TOKENS } from './sessions.ts';

const dollarsOf = ({ requests }) => requests.map(({ dollars }) => dollars);

function costing(transcript, costUSD, outputTokens, fields = {}) {
  const modelUsage = { 'claude-sonnet-4-5[1m]': { outputTokens, costUSD } };
  transcript.lines.push(JSON.stringify({ type: 'cost-state', startTime: 1, modelUsage, ...fields }));
  return transcript;
}

test('B2: a response on three rows counts once, with its whole output and both its calls', async () => {
  const calls = [{ name: 'Read' }, { name: 'Grep' }];
  const transcript = started().respond({ inputTokens: 10, cacheReadTokens: 1000, outputTokens: 180, calls });
  expect((await read(transcript)).requests).toHaveLength(1);
  const { totals, sessions } = await scan(await homeWith(transcript));
  const expected = { toolCalls: 2, tokens: { inputTokens: 1010, cacheReadTokens: 1000, outputTokens: 180 } };
  expect([totals, ...sessions]).toMatchObject([expected, expected]);
});

test('a row that the host made up to show an error is no request', async () => {
  const transcript = started().respond({ model: '<synthetic>', inputTokens: 0, outputTokens: 0 });
  expect((await read(transcript)).requests).toEqual([]);
});

test.each([
  ['keep their session’s id', (row) => row],
  ['say what they are forked from', (row, id) => ({ ...row, sessionId: id, forkedFrom: { sessionId: 'p' } })],
])('a fork whose copied rows %s starts with its own', async (_, copy) => {
  const parent = calling({ name: 'Read' });
  const fork = new ClaudeTranscript(SHOP, '2027-01-03T09:00:00.000Z').prompt('Again.').respond(TOKENS);
  fork.lines.unshift(...parent.lines.map((line) => JSON.stringify(copy(JSON.parse(line), fork.id))));
  expect((await read(fork)).startedAt).toBe(Date.parse('2027-01-03T09:00:00.000Z'));
  const { totals, sessions } = await scan(await homeWith(fork, parent));
  expect(totals).toMatchObject({ sessions: 2, userTurns: 2, toolCalls: 1, tokens: { outputTokens: 10 } });
  expect(sessions.find(({ id }) => id === fork.id).toolCalls).toBe(0);
});

test('a running cost is divided, not added up, also when it starts again', async () => {
  const transcript = costing(started().respond(TOKENS).respond(TOKENS), 3, 10);
  costing(transcript.respond(TOKENS), 6.75, 15);
  costing(transcript.respond(TOKENS), 0.9375, 5, { startTime: 2 }).respond(TOKENS);
  const close = (dollars) => expect.closeTo(dollars, 9);
  expect(dollarsOf(await read(transcript))).toEqual([...[1.5, 1.5, 3.75, 0.9375].map(close), undefined]);
});

test('a cost that the host guessed is left out', async () => {
  const transcript = costing(started().respond(TOKENS), 3, 5, { hasUnknownModelCost: true });
  expect(dollarsOf(await read(transcript))).toEqual([undefined]);
});

test('a recorded cost that includes a subagent or a parent is left out, so nothing is priced twice', () => {
  const [resumed, fork] = [
    'f7c06ef7-ae3e-4c7c-86ad-8bf5fc025760',
    '6db558a7-b52d-45ab-8e11-4119d0cd2ad7',
  ].map((id) => dollarsOf(claude.read(join(DATA, 'claude/home/projects/-home-dev-shop', `${id}.jsonl`))));
  expect(resumed.slice(0, 6).reduce((sum, dollars) => sum + dollars)).toBeCloseTo(0.03990375, 9);
  expect(new Set([...resumed.slice(6), ...fork])).toEqual(new Set([undefined]));
});

test('a price on the response itself is kept once', async () => {
  const transcript = calling({ name: 'Read' });
  for (const index of [1, 2])
    transcript.lines[index] = transcript.lines[index].replace(/\}$/, ',"costUSD":0.25}');
  expect(dollarsOf(await read(transcript))).toEqual([0.25]);
});
