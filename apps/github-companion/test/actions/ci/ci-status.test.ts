import { beforeAll, expect, test } from '@jest/globals';
import { addCheck, addPull, addRun, failedLog } from '@dsh-tack/stand-ins/github';
import { afterTest } from '@dsh-tack/testkit';
import { runToEnd, runTool, startCompanion, startGitHub, useSettings, useToken } from '../../companion.ts';

const ACTIONS_TOKEN = 'github_pat_actions0123456789abcdefghijk';
const failing = (name, more = {}) => ({
  name,
  state: 'failure',
  log: failedLog('make', `error: ${name} broke`),
  ...more,
});

let github, host;

/** A repository of its own for each test. */
function given(seed) {
  const repo = `acme/r${github.world.repositories.length}`;
  const repository = github.world.addRepository(repo, { branches: { main: { repo } }, ...seed });
  github.requests.length = 0;
  return { repository, repo, ask: (args = {}) => runTool(host, 'github_ci_status', { repo, ...args }) };
}

/** Acts just before the polls of these numbers. */
function onPolls(acts) {
  let polls = 0;
  github.onRequest = ({ path }) => path.includes('head_sha') && acts[(polls += 1)]?.();
  afterTest(() => (github.onRequest = () => undefined));
}

beforeAll(async () => {
  github = await startGitHub();
  const permissions = { contents: 'read', actions: 'read', statuses: 'read' };
  github.world.tokens.set(ACTIONS_TOKEN, { login: 'acme', permissions });
  host = await startCompanion(github.apiUrl);
  host.watchSecret(ACTIONS_TOKEN);
});

test('G9: CI is explained with a fine-grained token', async () => {
  const noise = (count, word) => Array.from({ length: count }, (_, index) => `${word} ${index}`).join('\n');
  const output = `${noise(12_000, 'built')}\nAssertionError: expected 119, got 107\n${noise(8000, 'removing')}`;
  const job = { name: 'unit', state: 'failure', step: 'Run the suite', log: failedLog('npm test', output) };
  const { ask } = given({ private: true, runs: [{ jobs: [{ name: 'lint', state: 'success' }, job] }] });
  await useToken(host, ACTIONS_TOKEN);

  const { text, value } = await ask({ ref: 'main' });
  expect(value).toMatchObject({ ok: true, verdict: 'failed' });
  expect(text).toContain('CI / unit: failure, at step "Run the suite"');
  expect(text).toContain('built 11999\nAssertionError: expected 119, got 107\nremoving 0');
  expect(text).toContain('Third-party checks are not visible to this token.');
  expect(text.length).toBeLessThan(1200);
  expect(JSON.stringify(value)).not.toMatch(/sig=|127\.0/);
  expect(github.violations).toEqual([]);
});

test('waits on the commit that it was asked about, free of charge, until a job fails', async () => {
  const { ask, repository } = given({});
  const { jobs, sha } = addRun(repository, {
    jobs: [failing('unit', { state: 'in_progress' }), { name: 'slow', state: 'in_progress' }],
  });
  onPolls({
    2: () => repository.git.commit('main', { files: { b: '' } }),
    3: () => (jobs[0].state = 'failure'),
  });

  const { text, value } = await ask({ wait_seconds: 600 });
  expect(value).toMatchObject({ verdict: 'failed', sha });
  expect(text).toMatch(/unit: failure.*slow: in_progress.*error: unit broke/s);
  expect(github.requests.filter(({ status }) => status === 304).length).toBeGreaterThanOrEqual(6);
});

test('no run yet is not a pass, and waiting finds the one that starts', async () => {
  const { ask, repository } = given({ workflows: [{ name: 'CI' }] });
  expect((await ask()).text).toMatch(/not a pass.*1 active workflow/s);
  onPolls({ 2: () => addRun(repository, { state: 'success' }) });
  expect((await ask({ wait_seconds: 600 })).value.verdict).toBe('passed');
});

test("a quick bot's pass does not stand for workflows that have yet to start", async () => {
  const { ask, repository } = given({
    workflows: [{ name: 'CI' }],
    checks: [{ name: 'cla', state: 'success' }],
  });
  expect((await ask()).value.verdict).toBe('passed');
  repository.git.commit('main', { files: { b: '' } });
  addCheck(repository, { name: 'cla', state: 'success' });
  expect((await ask()).value.verdict).toBe('running');
});

test('an abort ends the wait', async () => {
  const { repo } = given({ runs: [{ state: 'queued' }] });
  const isError = await host.evaluate(async (ctx, repo) => {
    const call = { name: 'github_ci_status', arguments: { repo, wait_seconds: 1800 }, callId: 'abort' };
    return (await ctx.tools.execute({ ...call, signal: AbortSignal.timeout(500) })).isError;
  }, repo);
  expect(isError).toBe(true);
});

test.each([
  ['startup_failure', 'failed', 'workflow file is invalid'],
  ['action_required', 'blocked', 'must approve'],
  ['cancelled', 'cancelled', 'not passed'],
  ['skipped', 'skipped', 'nothing was tested'],
])('a run that ends in %s is not waited for', async (state, verdict, words) => {
  const { text, value } = await given({ runs: [{ state }] }).ask({ wait_seconds: 600 });
  expect(value.verdict).toBe(verdict);
  expect(text).toContain(words);
});

test("other services' checks and statuses count, and jobs are not counted twice", async () => {
  const checks = [
    { name: 'coverage', state: 'failure', description: '71% of 80%' },
    { name: 'preview', state: 'pending', isStatus: true },
  ];
  const { text } = await given({ runs: [{ jobs: [{ name: 'unit', state: 'success' }] }], checks }).ask();
  expect(text).toMatch(
    /failed \(1 failed, 1 running, 1 passed\).*coverage: failure, 71% of 80%\npreview: pending/s,
  );
});

test('a job that ran out of time says so', async () => {
  const job = failing('e2e', {
    state: 'cancelled',
    annotations: ['The job has exceeded the maximum execution time'],
  });
  expect((await given({ runs: [{ jobs: [job] }] }).ask()).text).toContain('maximum execution time');
});

test.each([
  [null, 'expired'],
  [undefined, 'never started'],
])('a log that is %s leaves the verdict and the annotations', async (log, words) => {
  const { text } = await given({
    runs: [{ jobs: [failing('unit', { log, annotations: ['Payment failed'] })] }],
  }).ask();
  expect(text).toMatch(new RegExp(`: failed.*Payment failed.*${words}`, 's'));
});

test('a log that breaks off leaves the verdict', async () => {
  function* log() {
    yield 'building\n'.repeat(50_000);
    throw new Error('lost');
  }
  const { text } = await given({ runs: [{ jobs: [failing('unit', { log })] }] }).ask();
  expect(text).toMatch(/unit: failure.*No lines for job/s);
  expect(text).not.toContain('sig=');
});

test('without a token it gives the verdict, and says what lines would take', async () => {
  const { ask } = given({ runs: [{ jobs: [failing('unit')] }] });
  await useToken(host, undefined);
  expect((await ask()).text).toMatch(/unit: failure.*only to a token/s);
});

test('names every one of 150 failed jobs once, within the smallest budget', async () => {
  const jobs = Array.from({ length: 150 }, (_, index) => failing(`shard ${index}`));
  const { repo } = given({ runs: [{ jobs: [{ name: 'victim', state: 'cancelled' }, ...jobs] }] });
  await useSettings(host, { maxResultChars: 2000 });
  const results = await runToEnd(host, 'github_ci_status', { repo, run_id: 1001 });

  const names = results.flatMap(({ value }) => value.findings.map(({ name }) => name));
  expect(names).toEqual([...jobs.map(({ name }) => `CI / ${name}`), 'CI / victim']);
  for (const { text } of results) expect(text.length).toBeLessThanOrEqual(2000);
  expect(results[0].text).toContain('error: shard 0 broke');
});

test('a matrix that fails alike is shown once, and a job that differs is read too', async () => {
  const log = failedLog('make', 'error: same');
  const jobs = [...'abcd'].map((name) => failing(name, { log })).concat(failing('lint', { step: 'Lint' }));
  const { text } = await given({ runs: [{ jobs }] }).ask();
  expect(text.match(/error: same/g)).toHaveLength(1);
  expect(text).toMatch(/same lines as.*error: lint broke.*only its job_id/s);
});

test("takes a pull request, and a job's address", async () => {
  const { ask, repo, repository } = given({
    branches: { main: { a: '1' }, fix: { a: '2' } },
    ci: ({ read }) => [{ jobs: [read('a') === '2' ? failing('unit') : { name: 'unit', state: 'success' }] }],
  });
  addPull(repository, { title: 'Fix', head: 'fix' });
  expect((await ask()).value.verdict).toBe('passed');
  const { findings } = (await ask({ pull_number: '#1' })).value;
  const url = `https://github.com/${repo}/actions/runs/${findings[0].run_id}/job/${findings[0].job_id}`;
  expect((await ask({ repo: url })).text).toMatch(/^CI of job .*error: unit broke/s);
});

test.each([
  [{ ref: 'master' }, 'default branch is main'],
  [{ run_id: 7 }, 'has no run 7'],
  [{ job_id: 7 }, 'has no job 7'],
  [{ pull_number: 7 }, 'has no pull request 7'],
  [{ ref: 'main', run_id: 7 }, 'only one of'],
])('explains %j', async (args, words) => {
  expect((await given({}).ask(args)).text).toContain(words);
});

test('takes replies with nothing optional in them', async () => {
  const checks = [false, true].map((isStatus) => ({ name: 'other', state: 'failure', isStatus }));
  const { ask } = given({ runs: [{ jobs: [failing('unit', { log: null, annotations: ['x'] })] }], checks });
  github.world.isSparse = true;
  afterTest(() => (github.world.isSparse = false));
  for (const args of [{}, { run_id: 1001 }, { job_id: 5001 }]) {
    const { text, value } = await ask(args);
    expect(value.ok).toBe(true);
    expect(value.verdict).not.toBe('passed');
    expect(text).not.toMatch(/undefined|null|NaN/);
  }
});
