import { expect, test } from '@jest/globals';
import { actionsVerdict } from '../../../src/actions/ci/actions-verdict.ts';
import { ROLLUP_FIELDS, rollupVerdict } from '../../../src/actions/ci/rollup.ts';
import { renderVerdict } from '../../../src/actions/ci/verdict.ts';
import { connectTo, READ_ONLY_TOKEN, SITE, startGitHub } from '../../companion.ts';

const run = (state, more = {}) => ({ jobs: [{ name: 'test', state }], ...more });

async function withRuns(seed) {
  const github = await startGitHub({ 'acme/site': { branches: { main: { a: '' } }, ...seed } });
  return { github, sha: github.world.repository('acme/site').git.resolve('main').sha };
}

async function rollupOf(github, sha) {
  const document = `query($sha: GitObjectID) { repository(owner: "acme", name: "site") {
    nameWithOwner object(oid: $sha) { ... on Commit { ${ROLLUP_FIELDS} } } } }`;
  const { data } = await connectTo(github).query(document, { sha });
  return rollupVerdict(data.repository.object);
}

test.each([
  ['no run', [], 'none'],
  ['a failure beside a pass', [run('failure'), run('success', { workflow: 'Docs' })], 'failed'],
  ['a later run of the same trigger', [run('failure'), run('success')], 'passed'],
  ['a later run that was skipped', [run('failure'), run('skipped', { state: 'skipped' })], 'failed'],
  ['a failure under another trigger', [run('failure'), run('success', { event: 'pull_request' })], 'failed'],
  ['a cancelled twin', [run('success'), run('cancelled', { event: 'pull_request' })], 'passed'],
  ['a cancelled run alone', [run('cancelled')], 'cancelled'],
  ['a time-out', [run('timed_out')], 'failed'],
  ['only a skipped run', [run('skipped', { state: 'skipped' })], 'skipped'],
  ['a deployment that waits', [run('waiting', { state: 'waiting' })], 'blocked'],
  ['a queue', [run('success'), run('queued', { workflow: 'Docs' })], 'running'],
  ['a run that could not start', [run('success'), { workflow: 'Docs', state: 'startup_failure' }], 'failed'],
  ['a run that awaits approval', [run('success'), { workflow: 'Docs', state: 'action_required' }], 'blocked'],
  ['a run with no job yet', [{ state: 'queued' }], 'running'],
  ['a run between two jobs', [run('success', { state: 'in_progress' })], 'running'],
  [
    'a job that only a replaced run had',
    [{ jobs: [{ name: 'old', state: 'cancelled' }] }, run('success')],
    'passed',
  ],
  ["a bot's run on a comment", [run('success'), run('failure', { event: 'issue_comment' })], 'passed'],
])('REST and GraphQL agree on %s', async (_name, runs, verdict) => {
  const { github, sha } = await withRuns({ runs });
  expect((await actionsVerdict(SITE, sha, connectTo(github))).verdict).toBe(verdict);
  expect(github.requests).toHaveLength(1);
  expect((await rollupOf(github, sha)).verdict).toBe(verdict);
});

test('a failure beyond the hundred checks of a rollup still decides it', async () => {
  const checks = Array.from({ length: 120 }, (_, index) => ({
    name: `c${index}`,
    state: index ? 'success' : 'failure',
  }));
  const { github, sha } = await withRuns({ checks });
  expect(renderVerdict(await rollupOf(github, sha))).toMatch(/^CI: failed.*all 120 checks/s);
});

test('a token that cannot read runs gets "unknown" and the permission', async () => {
  const { github, sha } = await withRuns({ private: true, runs: [run('success')] });
  const verdict = await actionsVerdict(SITE, sha, connectTo(github, {}, READ_ONLY_TOKEN));
  expect(renderVerdict(verdict)).toMatch(/^CI: unknown.*actions=read/s);
});
