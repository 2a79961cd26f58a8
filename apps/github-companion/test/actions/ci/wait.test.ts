import { expect, test } from '@jest/globals';
import { waitForVerdict } from '../../../src/actions/ci/wait.ts';
import { Refusal } from '../../../src/api/errors.ts';

/** Each poll takes the next answer, and the last one repeats. */
async function waiting(answers, patience = {}) {
  let [time, polls] = [0, 0];
  const clock = { now: () => time, sleep: async (ms) => void (time += ms) };
  const look = async () => {
    const answer = answers[Math.min(polls++, answers.length - 1)];
    if (answer instanceof Error) throw answer;
    return { verdict: answer, counts: {}, notes: [], problems: [] };
  };
  const { signal } = new AbortController();
  const result = await waitForVerdict(
    look,
    { waitMs: 600_000, isAnonymous: false, signal, ...patience },
    clock,
  );
  return { ...result, time, polls };
}

test.each(['failed', 'passed', 'blocked', 'cancelled'])('returns as soon as it is %s', async (verdict) => {
  expect(await waiting(['none', 'running', verdict])).toMatchObject({ verdict, polls: 3 });
});

test('looks once when it is not to wait', async () => {
  expect(await waiting(['running'], { waitMs: 0 })).toMatchObject({ polls: 1, time: 0 });
});

test('slows down, and looks a last time at the deadline', async () => {
  const { time, polls } = await waiting(['running']);
  expect(time).toBe(600_000);
  expect(polls).toBeLessThan(75);
  expect((await waiting(['running'], { isAnonymous: true })).polls).toBe(11);
});

test('gives up on CI that has not appeared after a minute', async () => {
  expect((await waiting(['none'])).time).toBeLessThanOrEqual(70_000);
});

test('gives a required check a minute from the end of the others', async () => {
  const long = Array(30).fill('running');
  expect((await waiting([...long, 'missing', 'missing', 'passed'])).verdict).toBe('passed');
  const { time: ended } = await waiting([...long, 'passed']);
  expect((await waiting([...long, 'missing'])).time - ended).toBeLessThanOrEqual(60_000);
});

test('rides out a bad poll and a short rate limit', async () => {
  const limit = new Refusal(403, 'Too fast.', { waitMs: 60_000 });
  const result = await waiting(['running', new Refusal(502, 'Down.'), limit, 'passed']);
  expect(result).toMatchObject({ verdict: 'passed', notes: [] });
  expect(result.time).toBeGreaterThan(60_000);
});

test.each([new Refusal(403, 'Spent.', { waitMs: 3_600_000 }), new Refusal(401, 'Revoked.')])(
  'stops with the last state when waiting cannot help: %s',
  async (refusal) => {
    const notes = [`This may be out of date. ${refusal.message}`];
    expect(await waiting(['running', refusal])).toMatchObject({ verdict: 'running', polls: 2, notes });
  },
);
