import { once } from 'node:events';
import { createServer } from 'node:net';
import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { afterTest } from '@dsh-tack/testkit';
import {
  APP_TOKEN,
  OUTSIDER_TOKEN,
  runTool,
  SITE,
  startCompanion,
  startGitHub,
  TOKEN,
  useSettings,
  useToken,
} from '../companion.ts';

let github, host;
const readRepository = (repo = 'site') => runTool(host, 'github_get_repository', { ...SITE, repo });

beforeAll(async () => {
  github = await startGitHub({
    'acme/site': { description: 'A <b>site</b>' },
    'acme/vault': { private: true },
  });
  host = await startCompanion(github.apiUrl);
});
beforeEach(() => {
  github.requests.length = 0;
  github.world.usage.clear();
});

test("a request carries the token and the headers that GitHub's documentation asks for", async () => {
  expect((await readRepository()).text).toContain('Your access: admin');
  expect(github.requests[0].headers).toMatchObject({
    authorization: `Bearer ${TOKEN}`,
    accept: 'application/vnd.github+json',
    'x-github-api-version': '2022-11-28',
  });
});

test('github_get_me says who it is and where the token came from', async () => {
  expect((await runTool(host, 'github_get_me')).text.split('\n')).toEqual([
    `Signed in to ${new URL(github.apiUrl).host} as acme`,
    "Token: classic, GITHUB_TOKEN in DSH's credential file",
    'Scopes: repo',
    'Rate limit: 4999 of 5000 left',
  ]);
});

test("an app installation's token, which has no user, counts as signed in", async () => {
  await useToken(host, APP_TOKEN);
  expect((await runTool(host, 'github_get_me')).text).toContain('as an app');
});

test('anonymous reads work, and say when a token would help', async () => {
  await useToken(host, undefined);
  expect((await runTool(host, 'github_get_me')).text).toMatch(/^Anonymous/);
  expect((await readRepository()).value).toMatchObject({ ok: true, description: 'A <b>site</b>' });
  expect((await readRepository('vault')).text).toContain(
    'No token is set, and GitHub shows a private repository only to a token',
  );
  github.world.usage.get('').used = 60;
  expect((await readRepository()).text).toMatch(
    /^Failed \(403\): .*anonymous.*\(in \d+ min\), or set a token/,
  );
  expect(github.requests.map(({ headers }) => headers.authorization)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("a new token is used at once, and is offered nothing from the last one's cache", async () => {
  expect((await readRepository('vault')).value.ok).toBe(true);
  await useToken(host, OUTSIDER_TOKEN);
  expect((await readRepository('vault')).value).toMatchObject({ ok: false, status: 404 });
  expect(github.requests[1].headers['if-none-match']).toBeUndefined();
});

test('a revoked token is named, and is not tried twice', async () => {
  await useToken(host, 'ghp_revoked');
  expect((await readRepository()).text).toMatch(/^Failed \(401\): Bad credentials\. .*replace GITHUB_TOKEN/);
  expect(github.requests).toHaveLength(1);
});

test.each(['drop', 'bad-gateway', { secondaryLimitSeconds: 0 }])(
  'a read is repeated after %j',
  async (fault) => {
    github.failNext(/^GET/, fault);
    expect((await readRepository()).value.ok).toBe(true);
    expect(github.requests).toHaveLength(2);
  },
);

test('a reply that is cut short is never a success', async () => {
  github.world.addRepository('acme/cut', {});
  github.failNext(/^GET/, 'cut-body');
  github.failNext(/^GET/, 'cut-body');
  expect(await readRepository('cut')).toMatchObject({
    isError: true,
    text: expect.stringContaining('broke'),
  });
});

test('a long rate limit is reported and not waited for', async () => {
  github.failNext(/^GET/, { secondaryLimitSeconds: 90 });
  expect((await readRepository()).text).toMatch(/secondary rate limit.*\(in 90 s\)/);
  expect(github.requests).toHaveLength(1);
});

test.each(['github_get_repository', 'github_get_file_contents'])(
  "%s does not take a network's sign-in page for an answer",
  async (tool) => {
    github.failNext(/^GET/, 'sign-in-page');
    expect(await runTool(host, tool, SITE)).toMatchObject({
      isError: true,
      text: expect.stringContaining('Check apiBaseUrl'),
    });
  },
);

test.each([
  ['github_get_repository', {}],
  ['github_get_file_contents', {}],
  ['github_get_issue', { issue_number: 1 }],
])("%s does not take a gateway's own JSON for an answer", async (tool, args) => {
  github.failNext(/^GET/, 'gateway-receipt-after');
  expect((await runTool(host, tool, { ...SITE, ...args })).text).toContain('Check apiBaseUrl');
});

test('an unreachable server is an error with a next step, until it is back', async () => {
  await github.close();
  expect(await readRepository()).toMatchObject({
    isError: true,
    text: expect.stringContaining('Check the address'),
  });
  await expect(host.call('github-tools/account')).rejects.toMatchObject({ code: 'unreachable' });
  await github.server.reopen();
  expect((await readRepository()).value.ok).toBe(true);
});

test('proxyUrl applies to the next request', async () => {
  let asked = '';
  const proxy = createServer((socket) =>
    socket.once('data', (bytes) => {
      asked = bytes.toString();
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    }),
  );
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => proxy.close());

  const { host: authority } = new URL(github.apiUrl);
  await useSettings(host, {
    apiBaseUrl: `https://${authority}`,
    proxyUrl: `http://127.0.0.1:${proxy.address().port}`,
    maxRetries: 0,
  });
  expect((await readRepository()).isError).toBe(true);
  expect(asked).toContain(`CONNECT ${authority}`);
  expect(asked).not.toContain(TOKEN);
});
