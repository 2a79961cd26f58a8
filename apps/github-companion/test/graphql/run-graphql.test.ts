import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { discussionsOf } from '@dsh-tack/stand-ins/github';
import { calling, runToEnd, runTool, startCompanion, startGitHub, useSettings } from '../companion.ts';
import { intentOf } from '../toolset.ts';

const GATE = 'github-gate';
const LONG = 'word 😭 '.repeat(3000);
const CREATE = `mutation($input: CreateDiscussionInput!) { # only a read
  made: createDiscussion(input: $input) { discussion { body } } }`;

let github, host, input, discussions;
const run = (query, rest = {}) => runTool(host, 'github_graphql', { query, ...rest });

beforeAll(async () => {
  github = await startGitHub({ 'acme/site': { description: LONG, discussions: [] } });
  const config = { apiBaseUrl: github.apiUrl, enableDiscussionTools: true };
  host = await startCompanion(github.apiUrl, { rows: [{ id: 'github-tools', config }] });
  discussions = discussionsOf(github.world.repository('acme/site'));
  const { value } = await run('{ repository(owner: "acme", name: "site") { id } }');
  input = {
    repositoryId: JSON.parse(value.text).repository.id,
    categoryId: 'DIC_general',
    title: 'Hi',
    body: 'Text',
  };
});
beforeEach(() => {
  github.requests.length = 0;
  discussions.length = 0;
});

test('a query needs no approval, and its variables may have any name or come as a string', async () => {
  const query = 'query($query: String!, $url: String!) { repository(owner: $query, name: $url) { name } }';
  const { text } = await run(query, { variables: '{"query":"acme","url":"site"}' });
  expect(text).toBe('Result:\n<untrusted>\n{"repository":{"name":"site"}}\n</untrusted>');
});

test('a partial result tells its errors first, and one that is all errors has failed', async () => {
  const missing = 'gone: repository(owner: "acme", name: "gone") { name }';
  expect((await run(`{ viewer { login } ${missing} }`)).text).toMatch(
    /^Partial result, with 1 error:\n<untrusted>\n\{"errors":\[\{"path":"gone",.*"login":"acme"/,
  );
  expect((await run(`{ ${missing} }`)).text).toMatch(/^Failed \(404\): Could not resolve/);
});

test('a syntax error is explained without a request', async () => {
  expect((await run('{ viewer {\n login')).text).toMatch(/^Failed \(422\): Line 2: Syntax Error/);
  expect(github.requests).toEqual([]);
});

test('a long result keeps to the budget and can be read to its end', async () => {
  const query = '{ repository(owner: "acme", name: "site") { description } }';
  const parts = await runToEnd(host, 'github_graphql', { query });
  expect(Math.max(...parts.map(({ text }) => text.length))).toBeLessThanOrEqual(8000);
  expect(JSON.parse(parts.map(({ value }) => value.text).join('')).repository.description).toBe(LONG);
});

test('a mutation waits for the user, who sees its real name, its target, the document and the variables', async () => {
  await host.evaluate((ctx) => void ctx.on('approval/request', async () => 'rejected', { prepend: true }));
  host.model.script = calling('github_graphql', { query: CREATE, variables: { input } });
  const { events } = await (await host.newSession()).ask('Go');
  const { reason } = events.find(({ type }) => type === 'approval/asked').data;
  expect(reason).toContain(
    `make changes through GraphQL: createDiscussion. ${input.repositoryId} is the Repository ${github.server.url}/acme/site. Document: “mutation($input:`,
  );
  expect(reason).toContain(`{discussion{body}}}”. Variables: ${JSON.stringify({ input })}`);
  expect(discussions).toEqual([]);
});

test('an id inside the document is named too', async () => {
  const query = `mutation { createIssue(input: { repositoryId: "${input.repositoryId}", title: "Hi" }) { clientMutationId } }`;
  expect(await intentOf(github, 'github_graphql', { query })).toMatch(/is the Repository \S+\/acme\/site\./);
});

test('the limits hold with the gate off', async () => {
  await useSettings(host, { mode: 'off' }, GATE);
  expect((await run('mutation { createRepository { clientMutationId } }')).value.code).toBe(
    'mutation_not_allowed',
  );
  expect((await run('mutation { deleteRef { clientMutationId } }')).text).toContain(
    'enableGitDataTools is off',
  );
  expect(github.requests).toEqual([]);
});

test('G10: a mutation is never sent twice, whether its reply is cut or lost', async () => {
  await useSettings(host, { mode: 'off' }, GATE);
  const { text, value } = await run(CREATE, { variables: { input: { ...input, body: LONG } } });
  expect(text).toMatch(/^The mutation was carried out\.\nIts reply is cut short\. Do not send it again/);
  expect(text.length).toBeLessThanOrEqual(8000);
  expect(value.more).toBeUndefined();
  expect((await run(CREATE, { variables: { input }, offset: 100 })).value.ok).toBe(false);

  github.failNext(/graphql/, 'drop-after');
  expect((await run(CREATE, { variables: { input } })).text).toMatch(/^Outcome unknown/);
  expect(discussions).toHaveLength(2);
});

test('when one of two mutations fails, the other is not reported as failed', async () => {
  await useSettings(host, { mode: 'off' }, GATE);
  const query = `mutation($good: CreateDiscussionInput!, $bad: CreateDiscussionInput!) {
    a: createDiscussion(input: $good) { discussion { number } } b: createDiscussion(input: $bad) { clientMutationId } }`;
  const { text } = await run(query, { variables: { good: input, bad: { ...input, body: ' ' } } });
  expect(text).toMatch(
    /^The mutation met 1 error[^]*"path":"b".*"a":\{"discussion":\{"number":1\}\},"b":null/,
  );
});

test('G11: it is off while there is an allowlist', async () => {
  await useSettings(host, { allowedRepositories: ['acme/site'] });
  expect((await run('{ viewer { login } }')).isError).toBe(true);
  expect(github.requests).toEqual([]);
});
