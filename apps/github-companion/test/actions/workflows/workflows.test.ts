import { beforeAll, expect, test } from '@jest/globals';
import { actionsOf, addRun, failedLog, GitHubStandIn } from '@dsh-tack/stand-ins/github';
import { afterTest } from '@dsh-tack/testkit';
import { runWorkflow } from '../../../src/actions/workflows/run-workflow.ts';
import { updateRun } from '../../../src/actions/workflows/update-run.ts';
import {
  connectTo,
  GATE_OFF,
  runToEnd,
  runTool,
  SITE,
  startCompanion,
  startGitHub,
  TOKEN,
  useSettings,
} from '../../companion.ts';

const OUTPUT = Array.from({ length: 1500 }, (_, index) => `row ${index} ${index % 7 ? 'fine' : 'ODD(c++)'}`);
const SEED = {
  branches: { main: { a: '' } },
  workflows: [
    { name: 'Deploy', inputs: ['stage', 'dry'] },
    { name: 'Old', isDisabled: true },
  ],
  runs: [
    {
      jobs: [
        { name: 'unit', state: 'failure', log: failedLog('make', OUTPUT.join('\n')) },
        { name: 'old', state: 'success', log: null },
        { name: 'wide', state: 'success', log: `${'x'.repeat(3000)} needle` },
      ],
      artifacts: [{ name: 'coverage', bytes: 900 }],
    },
    {
      jobs: Array.from({ length: 200 }, (_, index) => ({
        name: `shard ${index} ${'·'.repeat(40)}`,
        state: index === 199 ? 'failure' : 'success',
      })),
    },
    ...Array(40).fill({ workflow: 'Deploy', state: 'success' }),
  ],
};

let github, host, repository;
const call = (name, args = {}) => runTool(host, `github_${name}`, { ...SITE, ...args });
const all = (name, args = {}) => runToEnd(host, `github_${name}`, { ...SITE, ...args });
const posts = (route) =>
  github.requests.filter(({ method, path }) => method === 'POST' && path.includes(route));
const failedRun = () =>
  addRun(repository, {
    jobs: [
      { name: 'a', state: 'success' },
      { name: 'b', state: 'failure' },
    ],
  });

beforeAll(async () => {
  github = await startGitHub({ 'acme/site': SEED });
  repository = github.world.repository('acme/site');
  host = await startCompanion(github.apiUrl, { rows: [GATE_OFF] });
  await useSettings(host, { enableActionsTools: true });
});

test('lists workflows', async () => {
  expect((await call('list_workflows')).text).toContain(
    'deploy.yml: Deploy\nold.yml: Old (disabled_manually)',
  );
});

test.each(['deploy', 'deploy.yml', '.github/workflows/deploy.yml', 101])(
  'lists the runs of %s to the end',
  async (workflow) => {
    const runs = (await all('list_workflow_runs', { workflow, status: 'Success' })).flatMap(
      ({ value }) => value.items,
    );
    expect(new Set(runs.map(({ run_id }) => run_id)).size).toBe(40);
  },
);

test('a wrong workflow or status gets the right ones', async () => {
  expect((await call('list_workflow_runs', { workflow: 'nope' })).text).toMatch(/no workflow.*deploy\.yml/s);
  expect((await call('list_workflow_runs', { status: 'red' })).text).toContain('in_progress');
});

test('lists jobs and artifacts, with a failure first however late it comes', async () => {
  expect((await call('get_workflow_run', { run_id: 1001 })).text).toMatch(
    /job 5001 unit: failure.*artifact coverage/s,
  );
  const results = await all('get_workflow_run', { run_id: 1002 });
  expect(results.length).toBeGreaterThan(1);
  expect(results[0].value.items[0].state).toBe('failure');
  expect(results.flatMap(({ value }) => value.items)).toHaveLength(200);
});

test('the names of a workflow, its branch and its jobs stay inside the untrusted mark', async () => {
  const results = [
    await call('get_workflow_run', { run_id: 1001 }),
    await call('get_job_log', { job_id: 5001 }),
  ];
  for (const { text } of results)
    expect(text.replace(/<untrusted>.*?<\/untrusted>/gs, '')).not.toMatch(/CI|main|unit/);
  expect(results[0].text).toContain('"CI" (push, main at');
});

test('reads a log in pages that reach every line once', async () => {
  const results = await all('get_job_log', { job_id: 5001 });
  const lines = results.flatMap(({ value }) => value.lines.map(({ text }) => text));
  expect(lines.slice(5, -4)).toEqual(OUTPUT);
  for (const { text } of results) expect(text.length).toBeLessThanOrEqual(8000);
});

test('searches a log for plain text, and reads its end', async () => {
  const found = (await all('get_job_log', { job_id: 5001, search: 'odd(c++' })).flatMap(
    ({ value }) => value.lines,
  );
  expect(found.map(({ text }) => text).filter((text) => text.includes('ODD'))).toEqual(
    OUTPUT.filter((row) => row.includes('ODD')),
  );
  expect((await call('get_job_log', { job_id: 5003, search: 'needle' })).text).toContain('x needle');
  expect((await call('get_job_log', { job_id: 5001, start_line: -4 })).text).toMatch(
    /ends at line 1509.*\[line 1506\]\n##\[error/s,
  );
  expect((await call('get_job_log', { job_id: 5002 })).text).toContain('Failed (410): The log has expired');
});

test('dispatches once, with its inputs as text', async () => {
  const args = { workflow: 'Deploy', ref: 'main', inputs: { stage: 'prod', dry: false } };
  expect((await call('run_workflow', args)).text).toContain('Dispatched deploy.yml on main');
  expect(actionsOf(repository).runs.at(-1).inputs).toEqual({ stage: 'prod', dry: 'false' });
  expect((await call('run_workflow', { ...args, workflow: 'ci' })).text).toContain(
    "'workflow_dispatch' trigger",
  );

  github.requests.length = 0;
  github.failNext(/dispatches/, 'drop-after');
  expect((await call('run_workflow', args)).text).toMatch(/^Outcome unknown.*github_list_workflow_runs/);
  expect(posts('dispatches')).toHaveLength(1);
});

test("on GitHub's own servers a dispatch gives its run", async () => {
  const hosted = await GitHubStandIn.start({
    tokens: { [TOKEN]: { login: 'acme' } },
    repositories: { 'acme/site': SEED },
  });
  afterTest(() => hosted.close());
  const value = await runWorkflow.run({ ...SITE, workflow: 'deploy', ref: 'main' }, connectTo(hosted));
  expect(runWorkflow.render(value)).toContain('Follow run_id 1043');
  expect(hosted.violations).toEqual([]);
});

test('re-runs the failed jobs, cancels, and re-runs all', async () => {
  const run = failedRun();
  const update = async (action) => (await call('update_workflow_run', { run_id: run.id, action })).text;
  const states = () => run.jobs.map(({ state }) => state);

  expect(await update('cancel')).toContain('nothing to cancel');
  await update('rerun_failed');
  expect(states()).toEqual(['success', 'queued']);
  expect(await update('rerun_all')).toContain('has not ended');
  await update('cancel');
  expect(states()).toEqual(['success', 'cancelled']);
  await update('rerun_all');
  expect(states()).toEqual(['queued', 'queued']);
});

test.each([
  ['drop-after', 'confirmed by reading'],
  ['gateway-receipt-after', 'confirmed by reading'],
  ['bad-gateway', 'Outcome unknown'],
])('G10: a re-run is sent once after %s', async (fault, words) => {
  const { id } = failedRun();
  github.failNext(/POST/, fault);
  expect((await call('update_workflow_run', { run_id: id, action: 'rerun_all' })).text).toContain(words);
  expect(posts(`/${id}/`)).toHaveLength(1);
});

test('the prompts say what will run, and where', async () => {
  const dispatch = { ...SITE, workflow: '101', ref: 'main', inputs: { stage: 'prod' } };
  expect(await runWorkflow.intent(dispatch, connectTo(github))).toBe(
    'in acme/site, run the workflow deploy.yml on main. Inputs: {"stage":"prod"}',
  );
  expect(await updateRun.intent({ ...SITE, run_id: 1001, action: 'rerun_all' }, connectTo(github))).toMatch(
    /^in acme\/site, re-run every job of run 1001 of "CI" \(push, main at \w{7}\)/,
  );
});

test('takes replies with nothing optional in them', async () => {
  github.world.isSparse = true;
  afterTest(() => (github.world.isSparse = false));
  const results = [
    await call('list_workflows'),
    await call('list_workflow_runs'),
    await call('get_workflow_run', { run_id: 1001 }),
    await call('get_job_log', { job_id: 5001 }),
    await call('run_workflow', { workflow: 'deploy', ref: 'main' }),
    await call('update_workflow_run', {
      run_id: addRun(repository, { state: 'queued' }).id,
      action: 'cancel',
    }),
  ];
  for (const { text } of results) expect(text).not.toMatch(/undefined|null|NaN|^Error|^Failed/);
});
