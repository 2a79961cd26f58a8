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

test("takes a draft's files as bytes, each name once, and tags only when it is published", async () => {
  const send = (method, path, body) => get(path, { method, body: JSON.stringify(body) });
  const draft = await (await send('POST', '/releases', { tag_name: 'v1', draft: true })).json();
  const address = draft.upload_url.replace('{?name,label}', '?name=a.tgz');
  const upload = () => fetch(address, { method: 'POST', headers, body: Buffer.from([0xff, 0]) });
  const asset = await (await upload()).json();
  expect(asset).toMatchObject({ size: 2, state: 'uploaded', digest: expect.stringMatching(/^sha256:/) });
  expect((await upload()).status).toBe(422);
  expect((await send('DELETE', `/releases/assets/${asset.id}`)).status).toBe(204);
  expect((await upload()).status).toBe(201);

  expect((await get('/releases/tags/v1')).status).toBe(404);
  await send('PATCH', `/releases/${draft.id}`, { draft: false });
  expect((await (await get('/releases/tags/v1')).json()).assets).toHaveLength(1);
  expect(github.violations).toEqual([]);
});
