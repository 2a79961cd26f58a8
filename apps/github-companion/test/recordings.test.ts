/** Replies recorded from github.com, replayed on loopback to the packed plugin. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { text as readText } from 'node:stream/consumers';
import { beforeAll, expect, test } from '@jest/globals';
import { serveOnLoopback } from '@dsh-tack/stand-ins/server';
import { afterTest } from '@dsh-tack/testkit';
import { GATE_OFF, runTool, startCompanion, useToken } from './companion.ts';

const owner = 'octokit-fixture-org';
const { resolve } = createRequire(import.meta.url);
const scenario = (name) =>
  JSON.parse(
    readFileSync(
      resolve(`@octokit/fixtures/scenarios/api.github.com/${name}/normalized-fixture.json`),
      'utf8',
    ),
  );

let host, recordings, received;

beforeAll(async () => {
  const server = await serveOnLoopback(async (request, response) => {
    received = { body: await readText(request) };
    const recorded = recordings.find(
      ({ method, path }) =>
        method === request.method.toLowerCase() && path.replace(/\/$/, '') === request.url,
    );
    // The recorded length is that of the reply before its ids were normalised.
    const { 'content-length': _length, location, ...headers } = recorded.headers;
    const moved = location && { location: server.url + new URL(location).pathname };
    response.writeHead(recorded.status, { ...headers, ...moved });
    response.end(
      typeof recorded.response === 'string' ? recorded.response : JSON.stringify(recorded.response),
    );
  });
  afterTest(() => server.close());
  host = await startCompanion(server.url, { rows: [GATE_OFF] });
});

test('a repository', async () => {
  recordings = scenario('get-repository');
  expect(
    (await runTool(host, 'github_get_repository', { owner, repo: 'hello-world' })).text.split('\n'),
  ).toEqual([
    'octokit-fixture-org/hello-world, public',
    'https://github.com/octokit-fixture-org/hello-world',
    'Default branch: master, last push 2017-10-10T16:00:00Z',
    'Your access: admin',
    '42 stars, 42 forks, 42 open issues and pull requests',
    'Topics: fixtures, hello, hello-world',
  ]);
});

test('a renamed repository', async () => {
  recordings = scenario('rename-repository');
  const { value } = await runTool(host, 'github_get_repository', { owner, repo: 'rename-repository' });
  expect(value.full_name).toBe(`${owner}/rename-repository-newname`);
});

test('a directory, and a file with the SHA that GitHub lists for it', async () => {
  recordings = scenario('get-content');
  const [listing] = recordings;
  const read = (path) => runTool(host, 'github_get_file_contents', { owner, repo: 'hello-world', path });
  expect((await read('')).text).toBe('Directory /, 1 entry\n<untrusted>\nREADME.md (13 B)\n</untrusted>');
  expect((await read('README.md')).value).toMatchObject({
    content: '# hello-world',
    sha: listing.response[0].sha,
  });
});

// No scenario reads one issue, so each issue of the recorded lists is served at its own address.
test('every recorded issue', async () => {
  const [{ headers }] = scenario('get-repository');
  const issues = [
    ...scenario('paginate-issues').flatMap(({ response }) => response),
    ...scenario('search-issues')[0].response.items,
  ];
  expect(issues).toHaveLength(15);
  await useToken(host, undefined);
  for (const issue of issues) {
    const path = new URL(issue.url).pathname;
    recordings = [
      { method: 'get', path, status: 200, headers, response: issue },
      ...[1, 2].map((page) => ({
        method: 'get',
        path: `${path}/comments?per_page=30&page=${page}`,
        status: 200,
        headers,
        response: [],
      })),
    ];
    const { text } = await runTool(host, 'github_get_issue', {
      owner,
      repo: path.split('/')[3],
      issue_number: issue.number,
    });
    expect(text).toContain(`${issue.html_url}\n<untrusted>\nTitle: ${issue.title}\n`);
    expect(text).toContain(`Opened by ${issue.user.login}`);
    expect(text).toContain(issue.body ?? 'with no text');
  }
});

test('a new issue, sent as it was recorded', async () => {
  recordings = scenario('add-labels-to-issue');
  const [{ body, response }] = recordings;
  const { text } = await runTool(host, 'github_create_issue', {
    owner,
    repo: 'add-labels-to-issue',
    ...body,
  });
  expect(JSON.parse(received.body)).toEqual(body);
  expect(text).toBe(`Created issue ${owner}/add-labels-to-issue#1\n${response.html_url}`);
});

test('a validation error, served as the reply to a new issue', async () => {
  recordings = [{ ...scenario('errors')[0], path: `/repos/${owner}/errors/issues` }];
  const { text } = await runTool(host, 'github_create_issue', { owner, repo: 'errors', title: 'x' });
  expect(text).toBe('Failed (422): Validation Failed: color invalid. Correct the arguments.');
});
