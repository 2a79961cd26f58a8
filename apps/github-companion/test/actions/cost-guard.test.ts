import { expect, test } from '@jest/globals';
import { guardCost } from '../../src/actions/cost-guard.ts';
import { connectTo, READ_ONLY_TOKEN, SITE, startGitHub } from '../companion.ts';

const withRuns = (runs, more = {}) => startGitHub({ 'acme/site': { runs, ...more } });

test.each(['in_progress', 'queued'])(
  'refuses over a run that is %s, however far down the list',
  async (state) => {
    const github = await withRuns([{ state, workflow: 'Deploy' }, ...Array(120).fill({ state: 'success' })]);
    await expect(guardCost(SITE, connectTo(github))).rejects.toMatchObject({
      status: 409,
      code: 'push_guard_in_progress',
      message: expect.stringContaining(`run_id 1001, Deploy, main, ${state}`),
    });
    expect(github.requests).toHaveLength(2);
  },
);

test('lets a write pass runs that cost nothing', async () => {
  const stuck = { state: 'queued', createdAt: Date.now() - 48 * 3_600_000 };
  const github = await withRuns([{ state: 'failure' }, { state: 'waiting' }, stuck]);
  expect(await guardCost(SITE, connectTo(github))).toBeUndefined();
});

test.each(['actionsGuardEnabled', 'actionsGuardRefuseOnInProgress'])(
  'asks nothing when %s is off',
  async (key) => {
    const github = await withRuns([{ state: 'in_progress' }]);
    expect(await guardCost(SITE, connectTo(github, { [key]: false }))).toBeUndefined();
    expect(github.requests).toEqual([]);
  },
);

test('fails open, and names the missing permission', async () => {
  const github = await withRuns([{ state: 'in_progress' }], { private: true });
  expect(await guardCost(SITE, connectTo(github, {}, READ_ONLY_TOKEN))).toMatch(/skipped.*actions=read/);
});

test('still refuses when only one of its two questions is answered', async () => {
  const github = await withRuns([{ state: 'queued' }]);
  github.failNext(/in_progress/, 'drop');
  await expect(guardCost(SITE, connectTo(github, { maxRetries: 0 }))).rejects.toMatchObject({ status: 409 });
});
