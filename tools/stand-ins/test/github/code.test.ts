import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { GitHubStandIn } from '@dsh-tack/stand-ins/github';

const FILE = { path: 'b.txt', mode: '100644', type: 'blob' };

let github, git, head;

async function call(method, path, body, token = 'owner') {
  const headers = { authorization: `Bearer ${token}` };
  const reply = await fetch(`${github.apiUrl}/repos/acme/${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  });
  return { ...(reply.status !== 204 && (await reply.json())), status: reply.status };
}

beforeEach(async () => {
  github = await GitHubStandIn.start({
    tokens: { owner: { login: 'acme' }, outsider: { login: 'visitor' } },
    repositories: {
      'acme/site': {
        branches: { main: { 'a.txt': 'a' }, next: { 'c.txt': 'c' }, signed: {} },
        protectedBranches: { signed: { requiresSignatures: true } },
      },
      'acme/empty': {},
    },
  });
  ({ git } = github.world.repository('acme/site'));
  head = git.resolve('main');
});
afterEach(async () => {
  await github.close();
  expect(github.violations).toEqual([]);
});

test('a tree without a base loses every other file', async () => {
  const paths = async (base) =>
    (await call('POST', 'site/git/trees', { ...base, tree: [{ ...FILE, content: '' }] })).tree.map(
      ({ path }) => path,
    );
  expect(await paths({ base_tree: head.tree })).toEqual(['a.txt', 'b.txt']);
  expect(await paths({})).toEqual(['b.txt']);
});

test.each([
  { sha: null },
  { sha: 'f'.repeat(40) },
  {},
  { path: '.git/x', content: '' },
  { path: 'a.txt/x', content: '' },
])('the tree entry %j is refused', async (entry) => {
  const tree = [{ ...FILE, ...entry }];
  expect((await call('POST', 'site/git/trees', { base_tree: head.tree, tree })).status).toBe(422);
});

test('a ref moves back only by force, is made once, and obeys its rules', async () => {
  const move = (branch, body) => call('PATCH', `site/git/refs/heads/${branch}`, { sha: head.sha, ...body });
  expect(await move('next')).toMatchObject({ message: 'Update is not a fast forward' });
  expect(await move('next', { force: true })).toMatchObject({ object: { sha: head.sha } });
  expect((await move('signed', { force: true })).message).toContain('verified signatures');
  expect((await call('POST', 'site/git/refs', { ref: 'refs/heads/next', sha: head.sha })).message).toContain(
    'exists',
  );
  expect((await call('DELETE', 'site/git/refs/heads/main')).message).toContain('default branch');
  await call('DELETE', 'site/git/refs/heads/next');
  expect((await call('GET', 'site/git/ref/heads/next')).message).toBe('Not Found');
});

test('only writing a file starts an empty repository, and a second write needs its SHA', async () => {
  const put = (more, token) =>
    call('PUT', 'empty/contents/a', { message: 'Start', content: 'YQ==', ...more }, token);
  expect((await call('POST', 'empty/git/blobs', { content: 'a' })).message).toBe('Git Repository is empty.');
  expect((await put({}, 'outsider')).message).toBe('Not Found');
  const { content } = await put();
  expect((await put()).message).toContain('"sha" wasn\'t supplied');
  expect((await put({ sha: 'f'.repeat(40) })).message).toContain('does not match');
  expect((await put({ sha: content.sha })).status).toBe(200);
});
