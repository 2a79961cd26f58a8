import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { failedLog, GitHubStandIn } from '../../src/github/index.ts';

const headers = { authorization: 'Bearer t' };
let github;
const get = (path, options = {}) => fetch(`${github.apiUrl}/repos/acme/site${path}`, { headers, ...options });

beforeEach(async () => {
  const ci = ({ read }) => [
    {
      jobs: [
        { name: 'test', state: read('a') === 'bad' ? 'failure' : 'success', log: failedLog('make', 'oops') },
      ],
    },
  ];
  github = await GitHubStandIn.start({
    tokens: { t: { login: 'acme' } },
    repositories: { 'acme/site': { branches: { main: { a: 'bad' } }, ci } },
  });
});
afterEach(() => github.close());

test('runs CI once for each new commit, and leaves it out of the combined status', async () => {
  await get('/actions/runs');
  github.world.repository('acme/site').git.commit('main', { files: { a: 'good' } });
  const { workflow_runs } = await (await get('/actions/runs')).json();
  expect(workflow_runs.map(({ conclusion }) => conclusion)).toEqual(['success', 'failure']);
  expect(await (await get('/commits/main/status')).json()).toMatchObject({
    state: 'pending',
    total_count: 0,
  });
  expect(github.violations).toEqual([]);
});

test('serves a log from another port for a minute, and reports a token that reaches it', async () => {
  const address = (await get('/actions/jobs/5001/logs', { redirect: 'manual' })).headers.get('location');
  expect(new URL(address).origin).toBe(github.logServer.url);
  expect(await (await fetch(address)).text()).toContain('Z oops');
  expect(github.violations).toEqual([]);

  github.world.now = () => Date.now() + 61_000;
  expect((await fetch(address, { headers })).status).toBe(403);
  expect(github.violations).toEqual(['a token was sent to the store of logs']);
});

test('refuses a second release of a tag', async () => {
  const release = () => get('/releases', { method: 'POST', body: '{"tag_name":"v1"}' });
  expect([(await release()).status, (await release()).status]).toEqual([201, 422]);
});
