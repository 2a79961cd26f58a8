import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { GitHubStandIn } from '@dsh-tack/stand-ins/github';

let github;

async function call(route, body, token = 'owner') {
  const [method, path] = route.split(' ');
  const reply = await fetch(URL.parse(path) ?? `${github.apiUrl}${path}`, {
    method,
    headers: { authorization: `Bearer ${token}` },
    body: body && JSON.stringify(body),
  });
  return { status: reply.status, link: reply.headers.get('link'), body: await reply.json() };
}

beforeAll(async () => {
  github = await GitHubStandIn.start({
    tokens: { owner: { login: 'acme' }, outsider: { login: 'visitor' } },
    repositories: {
      'acme/site': {
        issues: [
          { title: 'One', labels: ['bug'], locked: true, subIssues: [2] },
          { title: 'Two', author: 'visitor' },
          { title: 'Three' },
        ],
      },
      'acme/busy': { issues: Array(1101).fill({ title: 'Many' }) },
    },
  });
});
afterAll(async () => {
  await github.close();
  expect(github.violations).toEqual([]);
});

test('a high page is refused by its number and served by its cursor', async () => {
  const { link } = await call('GET /repos/acme/busy/issues?per_page=100&page=10');
  expect((await call('GET /repos/acme/busy/issues?per_page=100&page=11')).status).toBe(422);
  expect((await call(`GET ${/<(.+)>/.exec(link)[1]}`)).body[0].number).toBe(101);
});

test('an edit replaces the labels, and drops them without push access', async () => {
  const edit = async (number, token) =>
    (await call(`PATCH /repos/acme/site/issues/${number}`, { labels: ['ui'] }, token)).body.labels;
  expect(await edit(1, 'owner')).toMatchObject([{ name: 'ui' }]);
  expect(await edit(2, 'outsider')).toEqual([]);
});

test("an outsider can neither edit another's issue nor comment on a locked one", async () => {
  expect((await call('PATCH /repos/acme/site/issues/1', { title: 'x' }, 'outsider')).status).toBe(403);
  expect((await call('POST /repos/acme/site/issues/1/comments', { body: 'x' }, 'outsider')).status).toBe(403);
});

test('a sub-issue goes by its id, and has one parent', async () => {
  const add = async (sub_issue_id) =>
    (await call('POST /repos/acme/site/issues/3/sub_issues', { sub_issue_id })).status;
  expect([await add(2), await add((await call('GET /repos/acme/site/issues/2')).body.id)]).toEqual([
    404, 422,
  ]);
});

test('an older server refuses a whole query that names a field it lacks', async () => {
  github.world.missingFields = ['Issue.parent'];
  const query = '{ repository(owner: "acme", name: "site") { issue(number: 2) { title parent { title } } } }';
  expect((await call('POST /graphql', { query })).body).toEqual({
    errors: [{ message: "Field 'parent' doesn't exist on type 'Issue'" }],
  });
});
