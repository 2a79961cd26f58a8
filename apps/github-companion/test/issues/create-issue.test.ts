import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { issuesOf } from '@dsh-tack/stand-ins/github';
import {
  GATE_OFF,
  OUTSIDER_TOKEN,
  READ_ONLY_TOKEN,
  runTool,
  SITE,
  startCompanion,
  startGitHub,
  TOKEN,
  useSettings,
  useToken,
} from '../companion.ts';

let github, host, issues;
const create = (args = {}) => runTool(host, 'github_create_issue', { ...SITE, title: 'Broken', ...args });
const posts = () => github.requests.filter(({ method }) => method === 'POST');

beforeAll(async () => {
  github = await startGitHub({
    'acme/site': { formerNames: ['acme/old'], milestones: ['v1'], issueTypes: ['Bug'] },
    'acme/closed': { hasIssues: false },
    'acme/attic': { archived: true },
  });
  host = await startCompanion(github.apiUrl, { rows: [GATE_OFF] });
  issues = issuesOf(github.world.repository('acme/site'));
});
beforeEach(() => {
  github.requests.length = 0;
  github.world.usage.clear();
  github.world.now = Date.now;
  issues.length = 0;
});

test('an issue is created in one request, with its text unchanged', async () => {
  const body = '  <b>粗体</b> & {owner} :repo\r\n😭\n';
  const { value, text } = await create({ body, labels: ['bug', 'BUG'], assignees: ['@acme'], milestone: 1 });
  expect(issues).toMatchObject([{ title: 'Broken', body, assignees: ['acme'], milestone: 1 }]);
  expect(value).toMatchObject({ ok: true, number: 1, warnings: [] });
  expect(text).toContain(`Created issue acme/site#1\n${github.server.url}/acme/site/issues/1`);
  expect(github.requests).toHaveLength(1);
});

test('a milestone goes by its title, and @me is the user', async () => {
  expect((await create({ milestone: 'v1', type: 'bug', assignees: '@me' })).value.warnings).toEqual([]);
  expect(issues).toMatchObject([{ milestone: 1, type: 'Bug', assignees: ['acme'] }]);
});

test('G3 B: what GitHub drops without push access is reported, and one issue exists', async () => {
  await useToken(host, OUTSIDER_TOKEN);
  const { value, text } = await create({ labels: ['idea'], assignees: ['acme'], milestone: 1 });
  expect(value).toMatchObject({ ok: true, number: 1, url: `${github.server.url}/acme/site/issues/1` });
  expect(text).toMatch(
    /Warning: GitHub did not add label idea, set milestone #1\. .*push access.*\nWarning: GitHub did not add assignee acme\./,
  );
  expect(issues).toMatchObject([{ labels: [] }]);
});

test('G10 B: an issue that took the last of the rate limit is a success', async () => {
  github.world.usage.set(TOKEN, { used: 4999, resetsAt: Date.now() + 600_000 });
  expect((await create({ labels: ['bug'] })).value).toMatchObject({ ok: true, number: 1 });
  expect(posts()).toHaveLength(1);
  expect((await runTool(host, 'github_get_repository', SITE)).text).toContain('rate limit is used up');
});

test.each(['drop-after', 'cut-body', 'bad-gateway-after', 'gateway-receipt-after', 'hang-after'])(
  'G10: after %s the issue is found by reading, and is not sent again',
  async (fault) => {
    await useSettings(host, { maxRetries: 5, ...(fault === 'hang-after' && { requestTimeoutMs: 3000 }) });
    github.failNext(/^POST/, fault);
    expect((await create({ body: 'Text' })).value).toMatchObject({ ok: true, number: 1, recovered: true });
    expect(posts()).toHaveLength(1);
  },
);

test.each([-3_600_000, 3_600_000])(
  "G10: the issue is found when GitHub's clock is off by %i ms",
  async (skew) => {
    github.world.now = () => Date.now() + skew;
    github.failNext(/^POST/, 'drop-after');
    expect((await create()).value).toMatchObject({ ok: true, recovered: true });
  },
);

test.each(['drop', 'bad-gateway', 'sign-in-page'])(
  'G10: after %s an older twin is not taken for the issue, and the outcome is unknown',
  async (fault) => {
    github.world.now = () => Date.now() - 60_000;
    await create();
    github.world.now = Date.now;
    github.failNext(/^POST/, fault);
    const { value, text } = await create();
    expect(value).toMatchObject({ ok: false, status: null });
    expect(text).toMatch(/^Outcome unknown: .* issues of acme\/site before you try again\.$/);
    expect(posts()).toHaveLength(2);
  },
);

test('G10: when the look-up is refused too, the outcome is unknown and not a failure', async () => {
  github.failNext(/^POST/, 'drop-after');
  github.failNext(/^GET/, { secondaryLimitSeconds: 60 });
  expect((await create()).text).toMatch(/^Outcome unknown/);
  expect(issues).toHaveLength(1);
});

test('a write that a short rate limit refused is sent again, since it changed nothing', async () => {
  github.failNext(/^POST/, { secondaryLimitSeconds: 1 });
  expect((await create()).value).toMatchObject({ ok: true, recovered: false });
  expect([posts().length, issues.length]).toEqual([2, 1]);
});

test('a write to a renamed repository arrives once, and names where it went', async () => {
  expect((await create({ repo: 'old' })).text).toContain('Created issue acme/site#1');
  expect(issues).toHaveLength(1);
});

test.each([
  [
    { assignees: ['nobody'] },
    'Failed (422): Validation Failed: assignees "nobody" invalid. Correct the arguments.',
  ],
  [{ repo: 'closed' }, 'Failed (410): Issues are disabled for this repo.'],
  [{ repo: 'attic' }, 'Failed (403): Repository was archived so is read-only.'],
])("GitHub's refusal of %j is passed on", async (args, text) => {
  expect((await create(args)).text).toBe(text);
  expect(github.requests).toHaveLength(1);
});

test('a fine-grained token is told which permission it lacks', async () => {
  await useToken(host, READ_ONLY_TOKEN);
  expect((await create()).text).toContain('Give the token issues=write on this repository');
});

test('without a token nothing is sent', async () => {
  await useToken(host, undefined);
  expect((await create()).value).toMatchObject({
    ok: false,
    status: 401,
    message: expect.stringContaining('Settings'),
  });
  expect(github.requests).toEqual([]);
});

test.each([
  ['a misspelt argument', { label: ['bug'] }],
  ["one of Octokit's own options", { baseUrl: 'http://127.0.0.1' }],
  ['a blank title', { title: ' \n' }],
  ['too long a body', { body: 'x'.repeat(65_537) }],
])('%s is refused before any request', async (_, args) => {
  expect(await create(args)).toMatchObject({
    isError: true,
    text: expect.stringContaining(Object.keys(args)[0]),
  });
  expect(github.requests).toEqual([]);
});
