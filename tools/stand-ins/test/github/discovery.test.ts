import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { GitHubStandIn } from '@dsh-tack/stand-ins/github';

let github;
const get = async (path, token = 'owner') => {
  const reply = await fetch(github.apiUrl + path, {
    headers: token ? { authorization: `token ${token}` } : {},
  });
  return { status: reply.status, body: await reply.json() };
};

beforeAll(async () => {
  github = await GitHubStandIn.start({
    tokens: {
      owner: { login: 'acme' },
      narrow: { login: 'acme', permissions: {} },
      gists: { login: 'acme', scopes: ['gist'] },
    },
    repositories: {
      'acme/site': { issues: [{ title: 'Crash' }], stargazers: ['acme'] },
      'acme/vault': { private: true, issues: [{ title: 'Crash' }] },
      'other/site': { parent: 'acme/site' },
    },
  });
});
afterAll(async () => {
  await github.close();
  expect(github.violations).toEqual([]);
});

test.each([
  ['/notifications', 'narrow', 403],
  ['/notifications', 'gists', 403],
  ['/search/code?q=a', '', 401],
  ['/search/code?q=language:go', 'owner', 422],
  ['/search/issues?q=crash', 'narrow', 422],
  ['/search/issues?q=repo:acme/vault', '', 422],
  ['/search/issues?q=crash&per_page=100&page=11', 'owner', 422],
  [`/search/repositories?q=${'a'.repeat(257)}`, 'owner', 422],
  [`/search/repositories?q=a${'+OR+b'.repeat(6)}`, 'owner', 422],
])('%s with the token "%s" is refused', async (path, token, status) => {
  expect((await get(path, token)).status).toBe(status);
});

test('a repeated scope means either in the standard syntax, and both in the advanced one', async () => {
  const path = '/search/issues?q=crash+repo:acme/site+repo:acme/vault';
  expect((await get(path)).body.total_count).toBe(2);
  expect((await get(`${path}&advanced_search=true`)).body.total_count).toBe(0);
});

test('a fork names its parent only when it is read alone', async () => {
  expect((await get('/repos/other/site')).body.parent.full_name).toBe('acme/site');
  expect((await get('/repos/acme/site/forks')).body[0]).not.toHaveProperty('parent');
});

test('of the two shapes of a star, the plain one is given', async () => {
  expect((await get('/users/acme/starred')).body[0]).not.toHaveProperty('repo');
});
