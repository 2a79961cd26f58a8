import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { GitHubStandIn, gistsOf, serveRawGists } from '@dsh-tack/stand-ins/github';

let github;
const send = async (route, body, token = 'owner') => {
  const [method, path] = route.split(' ');
  const headers = { authorization: `Bearer ${token}` };
  const reply = await fetch(github.apiUrl + path, { method, headers, body: body && JSON.stringify(body) });
  return { status: reply.status, body: await reply.json() };
};
const graphql = async (query, token) => (await send('POST /graphql', { query }, token)).body;

beforeAll(async () => {
  const post = { author: 'ada', body: 'Text' };
  github = await GitHubStandIn.start({
    tokens: { owner: { login: 'acme' }, narrow: { login: 'acme', scopes: ['repo'] } },
    repositories: {
      'acme/site': {
        alerts: { 'secret-scanning': [{ secret: 'leaked' }] },
        discussions: [
          { ...post, title: 'Hi', category: 'General', comments: [{ ...post, replies: [post] }] },
        ],
      },
    },
    gists: [{ id: 'ab', owner: 'acme', files: { big: 'x'.repeat(1024 * 1024 + 1), small: 'y' } }],
  });
});
afterAll(async () => {
  await github.close();
  expect(github.violations).toEqual([]);
});

test('a large file of a gist is truncated, and served whole only without a token', async () => {
  const raw = await serveRawGists(github.world);
  const { big } = (await send('GET /gists/ab')).body.files;
  const whole = await (await fetch(big.raw_url)).text();
  const { status } = await fetch(big.raw_url, { headers: { authorization: 'Bearer owner' } });
  await raw.close();
  expect([big.truncated, big.content.length + 1, whole.length, status]).toEqual([
    true,
    big.size,
    big.size,
    400,
  ]);
});

test('blank content deletes a file, and a token needs the gist scope', async () => {
  const change = { files: { small: { content: '' } } };
  expect((await send('PATCH /gists/ab', change, 'narrow')).status).toBe(404);
  await send('PATCH /gists/ab', change);
  expect(Object.keys(gistsOf(github.world)[0].files)).toEqual(['big']);
});

test('an alert holds its secret unless it is asked not to', async () => {
  const route = 'GET /repos/acme/site/secret-scanning/alerts/1';
  expect((await send(route)).body.secret).toBe('leaked');
  expect((await send(`${route}?hide_secret=true`)).body).toEqual({ number: 1, state: 'open' });
});

test('a reply takes no reply, and projects need their scope', async () => {
  const { data } = await graphql(`
    {
      repository(owner: "acme", name: "site") {
        discussion(number: 1) {
          id
          comments(first: 1) {
            nodes {
              replies(first: 1) {
                nodes {
                  id
                }
              }
            }
          }
        }
      }
    }
  `);
  const { id, comments } = data.repository.discussion;
  const input = `{ discussionId: "${id}", replyToId: "${comments.nodes[0].replies.nodes[0].id}", body: "Hi" }`;
  const { errors } = await graphql(`mutation { addDiscussionComment(input: ${input}) { clientMutationId } }`);
  expect(errors).toMatchObject([{ type: 'UNPROCESSABLE' }]);
  expect(
    (await graphql('{ viewer { projectsV2(first: 1) { totalCount } } }', 'narrow')).errors[0].message,
  ).toContain('read:project');
});
