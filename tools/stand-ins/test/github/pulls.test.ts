import { afterEach, expect, test } from '@jest/globals';
import { addPull, GitHubStandIn } from '@dsh-tack/stand-ins/github';

const TEXT = 'a\nb\nc\nd\ne\nf\ng\nh\ni\n';

let github;
afterEach(async () => {
  await github.close();
  expect(github.violations).toEqual([]);
});

async function start(seed = {}) {
  github = await GitHubStandIn.start({
    tokens: { ada: { login: 'ada' }, bob: { login: 'bob' } },
    repositories: {
      'acme/site': {
        collaborators: ['ada', 'bob'],
        issues: [{ title: 'A bug' }],
        branches: { main: { f: TEXT }, fix: { f: TEXT.replace('a', 'A') } },
        ...seed,
      },
    },
  });
  const repository = github.world.repository('acme/site');
  addPull(repository, { title: 'Fix', author: 'ada', head: 'fix' });
  return repository.git;
}

async function send(route, body, token = 'ada') {
  const [method, path] = route.split(' ');
  const reply = await fetch(`${github.apiUrl}/repos/acme/site/pulls${path}`, {
    ...{ method, headers: { authorization: `Bearer ${token}` }, body: JSON.stringify(body) },
  });
  return { ...(await reply.json()), status: reply.status };
}

test('mergeable is null at first, and again when a branch moves', async () => {
  const git = await start();
  const twice = async () => [(await send('GET /2')).mergeable, (await send('GET /2')).mergeable];
  expect(await twice()).toEqual([null, true]);
  git.commit('main', { files: { f: TEXT.replace('a', 'X') } });
  expect(await twice()).toEqual([null, false]);
  expect((await send('PUT /2/merge', {})).status).toBe(405);
});

test.each([
  ['merge', 2],
  ['squash', 1],
  ['rebase', 1],
])("a %s keeps both sides' changes to one file", async (merge_method, parents) => {
  const git = await start();
  git.commit('main', { files: { f: TEXT.replace('i', 'I') } });
  expect((await send('PUT /2/merge', { merge_method })).sha).toBe(git.resolve('main').sha);
  expect(git.read('main', 'f').toString()).toBe(TEXT.replace('a', 'A').replace('i', 'I'));
  expect(git.resolve('main').parents).toHaveLength(parents);
});

test('it refuses a twin, a stale head, a forbidden method, a line off the diff and approving oneself', async () => {
  await start({ mergeMethods: ['squash'], mergeRules: { approvals: 1 } });
  const statusOf = async (...request) => (await send(...request)).status;
  const squash = { merge_method: 'squash' };
  expect(await statusOf('POST ', { title: 'Again', head: 'fix', base: 'main' })).toBe(422);
  expect(
    await statusOf('POST /2/reviews', { event: 'COMMENT', comments: [{ path: 'f', line: 9, body: 'Hm' }] }),
  ).toBe(422);
  expect(await statusOf('POST /2/reviews', { event: 'APPROVE' })).toBe(422);
  expect(await statusOf('PUT /2/merge', squash)).toBe(405);
  expect(await statusOf('POST /2/reviews', { event: 'APPROVE' }, 'bob')).toBe(200);
  expect(await statusOf('PUT /2/merge', { ...squash, sha: 'a'.repeat(40) })).toBe(409);
  expect(await statusOf('PUT /2/merge', { merge_method: 'merge' })).toBe(405);
  expect(await statusOf('PUT /2/merge', squash)).toBe(200);
});
