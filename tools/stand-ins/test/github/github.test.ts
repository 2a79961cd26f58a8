import { execFileSync } from 'node:child_process';
import { afterEach, expect, test } from '@jest/globals';
import { GitHubStandIn, issuesOf } from '@dsh-tack/stand-ins/github';
import { replyProblems } from '../../src/github/description.ts';

const started = [];
afterEach(() => Promise.all(started.splice(0).map((standIn) => standIn.close())));

const RAW = { accept: 'application/vnd.github.raw+json' };
const OBJECT = { accept: 'application/vnd.github.object+json' };

async function start() {
  const github = await GitHubStandIn.start({
    prefix: '/api/v3',
    tokens: {
      owner: { login: 'acme' },
      outsider: { login: 'visitor' },
      narrow: { login: 'acme', permissions: { contents: 'read' } },
    },
    repositories: {
      'acme/site': {
        formerNames: ['acme/old'],
        milestones: ['v1'],
        branches: {
          main: {
            'a.txt': 'héllo\n',
            'docs/big.txt': 'x'.repeat(1_100_000),
            'docs/link': { link: '../a.txt' },
            'docs/dangling': { link: 'gone' },
            vendor: { submodule: 'https://example.com/v.git', commit: 'c'.repeat(40) },
          },
        },
        issues: [
          { title: 'One', milestone: 1, comments: [{ author: null, body: 'Hi' }] },
          { title: 'Two', isPullRequest: true },
        ],
      },
      'acme/vault': { private: true },
    },
  });
  started.push(github);
  const send = (path, { token, headers, body } = {}) =>
    fetch(github.apiUrl + path, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      redirect: 'manual',
      headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) },
    });
  const json = async (path, options) => (await send(path, options)).json();
  return { github, send, json };
}

test('its replies keep to the OpenAPI description', async () => {
  const { github, send } = await start();
  const paths = [
    '',
    '/issues',
    '/issues/1',
    '/issues/1/comments',
    '/contents',
    '/contents/a.txt',
    '/contents/vendor',
    '/contents/docs/dangling',
  ];
  for (const path of ['/user', ...paths.map((rest) => `/repos/acme/site${rest}`)]) {
    for (const headers of [{}, OBJECT])
      expect((await send(path, { token: 'owner', headers })).status).toBe(200);
  }
  expect(github.violations).toEqual([]);
});

test('a request or reply outside the description is a violation', async () => {
  const { github, send } = await start();
  await send('/repos/acme/site/');
  await send('/repos/acme/site/issues?state=shut');
  await send('/repos/acme/site/contents?branch=main');
  await send('/repos/acme/site/issues', { token: 'owner', body: { title: 'x', label: ['bug'] } });
  await send('/repos/acme/site/issues', { token: 'owner', body: { body: 'x' } });
  expect(github.violations).toEqual(
    [
      'no such route',
      'state must be equal',
      'no parameter branch',
      'no field label',
      "required property 'title'",
    ].map((words) => expect.stringContaining(words)),
  );
  expect(replyProblems('GET /user', 200, 'application/json', { login: 'acme' })).toHaveLength(1);
  expect(replyProblems('GET /user', 418, 'application/json', {})).toHaveLength(1);
});

test.each([
  ['a bad token', '/repos/acme/site', { token: 'wrong' }, 401],
  ['an anonymous write', '/repos/acme/site/issues', { body: { title: 'x' } }, 401],
  ['a private repository to an outsider', '/repos/acme/vault', { token: 'outsider' }, 404],
  [
    'a write that a fine-grained token lacks',
    '/repos/acme/site/issues',
    { token: 'narrow', body: { title: 'x' } },
    403,
  ],
  ['a blank title', '/repos/acme/site/issues', { token: 'owner', body: { title: ' ' } }, 422],
  ['a file over 1 MB as plain JSON', '/repos/acme/site/contents/docs/big.txt', {}, 403],
  [
    'an unknown API version',
    '/user',
    { token: 'owner', headers: { 'x-github-api-version': '2001-01-01' } },
    400,
  ],
  ['a read of a former name', '/repos/acme/old', {}, 301],
  ['a write to a former name', '/repos/acme/old/issues', { token: 'owner', body: { title: 'x' } }, 307],
])('it does not serve %s', async (_, path, options, status) => {
  const { github, send } = await start();
  expect((await send(path, options)).status).toBe(status);
  expect(issuesOf(github.world.repository('acme/site'))).toHaveLength(2);
});

test("contents follow GitHub's rules", async () => {
  const { send, json } = await start();
  const sha = execFileSync('git', ['hash-object', '--stdin'], { input: 'héllo\n' }).toString().trim();
  expect(await json('/repos/acme/site/contents/a.txt')).toMatchObject({ sha, size: 7 });
  expect(await (await send('/repos/acme/site/contents/docs/link', { headers: RAW })).text()).toBe('héllo\n');
  expect(await json('/repos/acme/site/contents/docs/big.txt', { headers: OBJECT })).toMatchObject({
    encoding: 'none',
    content: '',
  });
  expect((await json('/repos/acme/site/contents')).map(({ type }) => type)).toEqual(['file', 'dir', 'file']);
});

test('a list goes on through a link that names the repository by id', async () => {
  const { github, send, json } = await start();
  const first = await send('/repos/acme/site/issues?per_page=1');
  expect(await first.json()).toMatchObject([{ number: 2, pull_request: {} }]);
  expect(first.headers.get('link')).toContain(
    `<${github.apiUrl}/repositories/1/issues?per_page=1&page=2&after=`,
  );
  expect(await json('/repositories/1/issues?per_page=1&page=2')).toMatchObject([{ number: 1 }]);
});

test('a 304 is free with a token only, and a spent limit lasts until the hour ends', async () => {
  const { github, send } = await start();
  const usedAfterTwo = async (token) => {
    const etag = (await send('/repos/acme/site', { token })).headers.get('etag');
    const again = await send('/repos/acme/site', { token, headers: { 'if-none-match': etag } });
    return [again.status, again.headers.get('x-ratelimit-used')];
  };
  expect(await usedAfterTwo('owner')).toEqual([304, '1']);
  expect(await usedAfterTwo(undefined)).toEqual([304, '2']);

  github.world.usage.get('').used = 60;
  expect((await send('/repos/acme/site')).status).toBe(403);
  github.world.now = () => Date.now() + 3_600_001;
  expect((await send('/repos/acme/site')).status).toBe(200);
});

test.each([
  ['drop-after', 3],
  ['cut-body', 3],
  ['drop', 2],
])('the fault %s breaks the reply and leaves %i issues', async (fault, count) => {
  const { github, json } = await start();
  github.failNext(/^POST/, fault);
  await expect(json('/repos/acme/site/issues', { token: 'owner', body: { title: 'x' } })).rejects.toThrow();
  expect(await json('/repos/acme/site/issues')).toHaveLength(count);
});
