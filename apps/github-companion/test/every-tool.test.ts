import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { addPull } from '@dsh-tack/stand-ins/github';
import { CATALOG } from '../src/tools/catalog.ts';
import { SWITCHES } from '../src/tools/switches.ts';
import {
  OUTSIDER_TOKEN,
  runTool,
  SITE,
  startCompanion,
  startGitHub,
  useSettings,
  useToken,
} from './companion.ts';

const ALLOWLIST = { allowedRepositories: ['acme/site'] };

/** A call is made of the tool's required arguments and those that say which item. These are their values. */
const VALUES = {
  ...{ issue_number: 1, pull_number: 3, discussion_number: 1, run_id: 1001, job_id: 5001 },
  ...{ owner: 'acme', login: 'acme', of: 'guild', branch: 'fix', head: 'fix', ref: 'main', tag: 'v1' },
  ...{ path: 'cart.js', query: 'cart', workflow: 'CI', category: 'General', sub_issue: '2' },
  ...{ gist_id: 'aa5a315d61ae9438b18d', project: 'acme/1', thread_id: '2001', id: 'GHSA-2222-3333-4444' },
};

/** For the tools to which such a call is not yet a sensible one. */
const FURTHER_ARGUMENTS = {
  github_update_issue: { title: 'Renamed' },
  github_push_files: { files: [{ path: 'new.js', content: 'New' }] },
  github_create_or_update_file: { path: 'new.js', content: 'New' },
  github_fork_repository: { organization: 'guild' },
  github_create_repository: { repo: 'site-two' },
  github_delete_branch: { branch: 'stale' },
  github_update_pull_request: { title: 'Renamed' },
  github_review_pull_request: { event: 'COMMENT', body: 'Fine' },
  github_ci_status: { run_id: undefined, job_id: undefined },
  github_update_discussion: { comment: 'Agreed' },
  github_write_gist: { files: [{ name: 'notes.md', content: 'New' }] },
  github_update_project: { draft_title: 'Plan' },
  github_graphql: { query: 'mutation { addStar(input: { starrableId: "R_1" }) { clientMutationId } }' },
};

const PLACES = {
  issue_number: '/issues/',
  pull_number: '/pull/',
  discussion_number: '/discussions/',
  run_id: '/actions/runs/',
  job_id: '/actions/runs/1001/job/',
};

let github, host, byDefault, tools, sha;

function repositorySeed() {
  return {
    description: 'A cart',
    branches: { main: { 'cart.js': 'cart' }, fix: { 'cart.js': 'cart, fixed' }, stale: {} },
    issues: [{ title: 'The cart is empty' }, { title: 'The cart is slow' }],
    discussions: [{ title: 'Carts', category: 'General', author: 'acme', body: 'Why?' }],
    workflows: [{ name: 'CI', inputs: [] }],
    runs: [
      { jobs: [{ name: 'test', state: 'failure' }] },
      { ref: 'fix', jobs: [{ name: 'test', state: 'success' }] },
    ],
    notifications: [{ to: 'acme', title: 'The cart is empty', number: 1 }],
    ...{ stargazers: ['acme'], watchers: ['acme'], statisticsDelay: 0, hasCopilot: true },
  };
}

const takesRepository = ({ inputSchema }) => 'repo' in inputSchema.properties;
const isWrite = ({ name }) => CATALOG.find((tool) => tool.name === name).access === 'write';
const changesSomething = ({ method, path, body }) =>
  path === '/graphql' ? /^\s*mutation/.test(JSON.parse(body).query) : method !== 'GET';

async function registeredTools() {
  const schemas = await host.evaluate((ctx) => ctx.tools.schemas());
  return schemas
    .filter(({ name }) => name.startsWith('github_'))
    .map(({ name, description, parameters }) => ({ name, description, inputSchema: parameters }));
}

function callOf(tool, overrides = {}) {
  const { properties, required = [] } = tool.inputSchema;
  const valueOf = (key) =>
    properties[key].enum?.[0] ?? { ...VALUES, sha }[key] ?? (properties[key].type === 'integer' ? 1 : 'Text');
  const keys = Object.keys(properties).filter((key) => required.includes(key) || key in PLACES);
  const args = {
    ...Object.fromEntries(keys.map((key) => [key, valueOf(key)])),
    ...(takesRepository(tool) && SITE),
    ...FURTHER_ARGUMENTS[tool.name],
    ...overrides,
  };
  return { name: tool.name, arguments: args };
}

/** One turn in which the model makes all the calls. Gives what came of each, by tool. */
async function turn(calls, { answer = 'rejected', hasFullAccess = false } = {}) {
  const session = await host.newSession();
  await host.evaluate(
    (ctx, given) => {
      globalThis.answer = given.answer;
      if (!given.hasFullAccess) return;
      ctx.sessions.get(given.id).append('approval/policy', { policy: 'never' });
      ctx.sessions.get(given.id).append('sandbox/mode', { mode: 'danger-full-access' });
    },
    { id: session.id, answer, hasFullAccess },
  );
  host.model.script = ({ toolResults }) => (toolResults.length > 0 ? 'Done' : { toolCalls: calls });
  const { events } = await session.ask('Go');
  const asked = events.filter(({ type }) => type === 'approval/asked').map(({ data }) => data);
  const { toolResults } = host.model.requests.at(-1);
  return calls.map(({ name }, index) => ({
    name,
    text: toolResults[index],
    prompt: asked.find(({ toolName }) => toolName === name)?.reason,
  }));
}

beforeAll(async () => {
  github = await startGitHub(
    {
      'origin/site': repositorySeed(),
      'acme/site': { ...repositorySeed(), parent: 'origin/site' },
      'acme/vault': { ...repositorySeed(), private: true },
      'visitor/vault': { parent: 'acme/site' },
    },
    {
      organisations: { guild: { members: ['acme'] } },
      projects: [{ owner: 'acme', number: 1, title: 'Roadmap', fields: [], items: [] }],
    },
  );
  sha = addPull(github.world.repository('acme/site'), { title: 'Fix the cart', head: 'fix' }).tips.head;
  host = await startCompanion(github.apiUrl);
  await host.evaluate(
    (ctx) => void ctx.on('approval/request', async () => globalThis.answer, { prepend: true }),
  );
  byDefault = await registeredTools();
  await useSettings(host, Object.fromEntries(Object.keys(SWITCHES).map((key) => [key, true])));
  tools = await registeredTools();
});
beforeEach(() => void (github.requests.length = 0));

test('the host accepts every tool, each under a name of its own', () => {
  expect(tools.map(({ name }) => name).sort()).toEqual(CATALOG.map(({ name }) => name).sort());
});

test('the tool list takes at most 4,000 tokens by default, and 9,000 with everything on', () => {
  const tokensOf = (list) => list.reduce((total, tool) => total + countTokens(JSON.stringify(tool)), 0);
  expect(tokensOf(byDefault)).toBeLessThanOrEqual(4000);
  expect(tokensOf(tools)).toBeLessThanOrEqual(9000);
});

test('every tool refuses an argument that it does not know, before any request', async () => {
  const calls = tools.map((tool) => callOf(tool, { brnach: 1 }));
  const outcomes = await turn(calls, { answer: 'allowed-once' });
  expect(outcomes.filter(({ text }) => !/Invalid arguments.+brnach/s.test(text))).toEqual([]);
  expect(github.requests).toEqual([]);
});

test('by default every write is put to the user, and nothing changes when they say no', async () => {
  const outcomes = await turn(tools.map((tool) => callOf(tool)));
  expect(outcomes.filter(({ text }) => text.includes('Invalid arguments'))).toEqual([]);
  expect(outcomes.filter((outcome) => isWrite(outcome) !== (outcome.prompt !== undefined))).toEqual([]);
  expect(github.requests.filter(changesSomething)).toEqual([]);
});

test('every tool takes a URL in the place of an owner, a repository and a number', async () => {
  await useSettings(host, { mode: 'all' }, 'github-gate');
  const calls = tools.filter(takesRepository).map((tool) => callOf(tool));
  const withUrl = ({ name, arguments: { owner, repo, ...others } }) => {
    const key = Object.keys(PLACES).find((each) => others[each] !== undefined);
    const url = `${github.server.url}/${owner}/${repo}${key ? PLACES[key] + others[key] : ''}`;
    return { name, arguments: { ...others, ...(key && { [key]: undefined }), repo: url } };
  };
  const spelledOut = await turn(calls);
  expect(spelledOut.filter(({ prompt }) => !prompt?.includes('acme/site'))).toEqual([]);
  expect(await turn(calls.map(withUrl))).toEqual(spelledOut);
});

test.each([
  ['no token', undefined, "Set one in DSH's Settings, under GitHub"],
  ["an outsider's token", OUTSIDER_TOKEN, "or replace GITHUB_TOKEN in DSH's credential file"],
])('with %s, every tool says how to reach a private repository', async (_, token, step) => {
  await useToken(host, token);
  const readsNone = ['github_create_repository', 'github_mark_notifications'];
  const calls = tools
    .filter((tool) => takesRepository(tool) && !readsNone.includes(tool.name))
    .map((tool) => callOf(tool, { repo: 'vault' }));
  const outcomes = await turn(calls, { answer: 'allowed-once' });
  expect(outcomes.filter(({ text }) => !text.includes(step))).toEqual([]);
});

test.each([
  ['off', false],
  ['writes', false],
  ['all', false],
  ['all', true],
])(
  'G11: every tool refuses another repository with no request (gate: %s, full access: %s)',
  async (mode, hasFullAccess) => {
    await useSettings(host, ALLOWLIST);
    await useSettings(host, { mode }, 'github-gate');
    const calls = (await registeredTools())
      .filter(takesRepository)
      .map((tool) => callOf(tool, { repo: 'vault' }));
    const outcomes = await turn(calls, { answer: 'allowed-once', hasFullAccess });
    const refusal = 'acme/vault is not in the allowedRepositories setting';
    expect(outcomes.filter(({ text, prompt }) => prompt || !text.includes(refusal))).toEqual([]);
    expect(github.requests).toEqual([]);
  },
);

test('G11: every read is off under an allowlist, or leaves the other repositories out', async () => {
  const reads = tools.filter((tool) => !isWrite(tool));
  const unaddressed = reads
    .filter((tool) => takesRepository(tool) && !tool.inputSchema.required?.includes('repo'))
    .map((tool) => callOf(tool, { owner: undefined, repo: undefined }));
  const calls = [...reads.map((tool) => callOf(tool)), ...unaddressed];
  const showingVault = async () =>
    (await turn(calls)).filter(({ text }) => text.includes('vault')).map(({ name }) => name);

  expect(await showingVault()).toEqual(
    expect.arrayContaining(['github_search_code', 'github_list_forks', 'github_list_notifications']),
  );
  await useSettings(host, ALLOWLIST);
  expect(await showingVault()).toEqual([]);
});

test('G11: every write that names no repository is off under an allowlist, or changes nothing', async () => {
  await useSettings(host, ALLOWLIST);
  const writes = tools.filter((tool) => isWrite(tool) && !takesRepository(tool));
  const outcomes = await turn(
    writes.map((tool) => callOf(tool)),
    { hasFullAccess: true },
  );
  expect(outcomes.filter(({ text }) => !/unknown tool|allowedRepositories/.test(text))).toEqual([]);
  expect(github.requests.filter(changesSomething)).toEqual([]);
});

test('G11: the allowlist ignores case', async () => {
  await useSettings(host, ALLOWLIST);
  expect((await runTool(host, 'github_get_repository', { repo: 'Acme/Site' })).value.ok).toBe(true);
});
