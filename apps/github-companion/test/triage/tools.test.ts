import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { issuesOf, labelsOf } from '@dsh-tack/stand-ins/github';
import { assignCopilot } from '../../src/triage/assign-copilot.ts';
import { manageLabel } from '../../src/triage/manage-label.ts';
import {
  APP_TOKEN,
  connectTo,
  GATE_OFF,
  runToEnd,
  runTool,
  SITE,
  startCompanion,
  startGitHub,
  useSettings,
  useToken,
} from '../companion.ts';

let github, host, site, issues;
const options = (args) => runTool(host, 'github_list_triage_options', { ...SITE, ...args });
const label = (args) => runTool(host, 'github_manage_label', { ...SITE, ...args });
const subIssue = (args) => runTool(host, 'github_manage_sub_issue', { ...SITE, issue_number: 1, ...args });
const assign = (args) => runTool(host, 'github_assign_copilot', { ...SITE, issue_number: 1, ...args });
const writes = () =>
  github.requests.filter(({ method, body }) => method !== 'GET' && !body.startsWith('{"query":"query'));

beforeAll(async () => {
  const titled = (count) => Array.from({ length: count }, (_, index) => ({ title: `Task ${index + 1}` }));
  github = await startGitHub({
    'acme/site': {
      ...{
        milestones: ['v1'],
        issueTypes: ['Bug'],
        hasCopilot: true,
        branches: { main: { a: 'a' }, next: {} },
      },
      issues: [
        ...titled(5),
        { title: 'Change', isPullRequest: true },
        { title: 'Old', state: 'closed', milestone: 1 },
      ],
    },
    'acme/docs': { issues: titled(1), labels: Array.from({ length: 70 }, (_, index) => `label ${index}`) },
    'ada/notes': {},
  });
  const config = { apiBaseUrl: github.apiUrl, enableTriageTools: true, enableCopilotTools: true };
  host = await startCompanion(github.apiUrl, { rows: [GATE_OFF, { id: 'github-tools', config }] });
  site = github.world.repository('acme/site');
  issues = issuesOf(site);
});
beforeEach(() => {
  github.requests.length = 0;
  github.world.isSparse = false;
  labelsOf(site).splice(0, Infinity, { name: 'bug', color: 'd73a4a', description: 'Broken' });
  Object.assign(issues[0], { subIssues: [2, 3, 4], labels: ['bug'], assignees: ['acme'] });
  issues[4].subIssues = [];
});

test.each([
  [{ kind: 'labels' }, '\nbug (d73a4a): Broken\n'],
  [{ kind: 'milestones' }, '\nv1 (#1, 0 open, 1 closed)\n'],
  [{ kind: 'issue_types' }, '\nBug\n'],
  [{ kind: 'issue_types', repo: 'docs' }, '\nBug\n'],
  [{ kind: 'issue_types', owner: 'ada', repo: 'notes' }, 'Issue types of ada/notes: none'],
  [{ kind: 'issue_types', repo: 'sight' }, 'Failed (404)'],
])('%j is listed', async (args, text) => {
  expect((await options(args)).text).toContain(text);
});

test('labels are listed to their end', async () => {
  const parts = await runToEnd(host, 'github_list_triage_options', { ...SITE, repo: 'docs', kind: 'labels' });
  expect(new Set(parts.flatMap(({ value }) => value.items.map(({ name }) => name))).size).toBe(70);
});

test.each([undefined, 'drop-after', 'gateway-receipt-after'])(
  'a label is created, edited and deleted, once each, with the fault %s',
  async (fault) => {
    if (fault) for (const method of [/^POST/, /^PATCH/, /^DELETE/]) github.failNext(method, fault);
    const made = { ok: true, recovered: fault !== undefined };
    expect((await label({ action: 'create', name: 'area: a/b', color: '#F0A' })).value).toMatchObject(made);
    expect((await label({ action: 'edit', name: 'BUG', new_name: 'defect' })).value).toMatchObject(made);
    expect(labelsOf(site)).toMatchObject([
      { name: 'defect', description: 'Broken' },
      { name: 'area: a/b', color: 'ff00aa' },
    ]);
    expect((await label({ action: 'delete', name: 'area: a/b' })).value).toMatchObject(made);
    expect([labelsOf(site).length, issues[0].labels, writes().length]).toEqual([1, ['defect'], 3]);
  },
);

test('a deletion that is lost on the way is not called done', async () => {
  github.failNext(/^DELETE/, 'drop');
  expect((await label({ action: 'delete', name: 'bug' })).text).toMatch(/^Outcome unknown/);
});

test.each([
  [{ action: 'create', name: 'Bug' }, 'already'],
  [{ action: 'delete', name: 'bugs' }, 'No label “bugs”'],
  [{ action: 'delete', name: '..' }, 'name'],
  [{ action: 'edit', name: 'bug' }, 'edit needs'],
  [{ action: 'edit', name: 'bug', color: 'red' }, 'hex'],
  [{ name: 'bug' }, 'action'],
])('the label call %j is refused before any write', async (args, reason) => {
  expect((await label(args)).text).toContain(reason);
  expect(writes()).toEqual([]);
});

test('the prompt for a deletion says what is lost', () => {
  expect(manageLabel.intent({ ...SITE, action: 'delete', name: 'bug' })).toMatch(
    /^in acme\/site, delete the label “bug”.*every issue/,
  );
});

test.each([
  [{ action: 'add', sub_issue: 5 }, [2, 3, 4, 5]],
  [{ action: 'add', sub_issue: 'acme/docs#1' }, [2, 3, 4, 'acme/docs#1']],
  [{ action: 'add', sub_issue: 'https://github.com/acme/docs/issues/1#top' }, [2, 3, 4, 'acme/docs#1']],
  [{ action: 'remove', sub_issue: '#3' }, [2, 4]],
  [{ action: 'move', sub_issue: 4, position: 1 }, [4, 2, 3]],
  [{ action: 'move', sub_issue: 2, position: 2 }, [3, 2, 4]],
  [{ action: 'move', sub_issue: 2, position: 99 }, [3, 4, 2]],
])('%j gives the sub-issues %j, and a repeat writes nothing', async (args, expected) => {
  expect((await subIssue(args)).value).toMatchObject({ ok: true, changed: true });
  expect((await subIssue(args)).value).toMatchObject({ ok: true, changed: false });
  expect([issues[0].subIssues, writes().length]).toEqual([expected, 1]);
});

test('a sub-issue leaves its parent only with replace_parent, and a lost reply is made up for', async () => {
  const args = { action: 'add', issue_number: 5, sub_issue: 2 };
  expect((await subIssue(args)).text).toMatch(/one parent.*replace_parent/);
  github.failNext(/^POST/, 'drop-after');
  expect((await subIssue({ ...args, replace_parent: true })).value).toMatchObject({
    ok: true,
    recovered: true,
  });
  expect([issues[0].subIssues, issues[4].subIssues]).toEqual([[3, 4], [2]]);
});

test.each([
  [{ action: 'add', sub_issue: 6 }, 'is a pull request'],
  [{ action: 'add', sub_issue: '../..#1' }, 'sub_issue'],
  [{ action: 'move', sub_issue: 5, position: 1 }, 'Add it first'],
  [{ action: 'move', sub_issue: 2 }, 'position'],
])('the sub-issue call %j is refused before any write', async (args, reason) => {
  expect((await subIssue(args)).text).toContain(reason);
  expect(writes()).toEqual([]);
});

test('G11: a sub-issue outside the allowlist is refused with no request', async () => {
  await useSettings(host, { allowedRepositories: ['acme/site'] });
  expect((await subIssue({ action: 'add', sub_issue: 'acme/docs#1' })).text).toContain('allowedRepositories');
  expect(github.requests).toEqual([]);
});

test('Copilot joins the assignees once, with its branch and instructions', async () => {
  expect((await assign({ base: 'next', instructions: 'Add a test' })).text).toContain('Assigned Copilot');
  expect((await assign()).text).toContain('already');
  expect(issues[0].assignees).toEqual(['acme', 'copilot-swe-agent']);
  expect(writes()).toMatchObject([
    { headers: { 'graphql-features': expect.stringContaining('issues_copilot_assignment_api_support') } },
  ]);
  expect(JSON.parse(writes()[0].body).variables.input.agentAssignment).toMatchObject({
    baseRef: 'next',
    customInstructions: 'Add a test',
  });
});

test('G10: Copilot is not assigned again after a lost reply', async () => {
  github.onRequest = ({ body }) => body.includes('mutation') && github.failNext(/graphql/, 'drop-after');
  const { value } = await assign();
  github.onRequest = () => undefined;
  expect([value.recovered, writes().length]).toEqual([true, 1]);
});

test('the prompt says that Copilot spends credits', async () => {
  expect(await assignCopilot.intent({ ...SITE, issue_number: 1 }, connectTo(github))).toMatch(
    /^assign Copilot to issue acme\/site#1 .*Copilot credits.*against main\.$/,
  );
});

test.each([
  [{ repo: 'docs' }, 'paid Copilot plan'],
  [{ base: 'master' }, 'default branch is main'],
  [{ issue_number: 7 }, 'is closed'],
  [{ issue_number: 6 }, 'Failed (404)'],
])('Copilot is not assigned for %j', async (args, reason) => {
  expect((await assign(args)).text).toContain(reason);
  expect(writes()).toEqual([]);
});

test("an installation's token is told that it cannot assign Copilot", async () => {
  await useToken(host, APP_TOKEN);
  expect((await assign()).text).toContain("Use a user's token");
});

test('sparse replies leave no holes in the text', async () => {
  github.world.isSparse = true;
  const results = [
    ...(await Promise.all(['labels', 'milestones', 'issue_types'].map((kind) => options({ kind })))),
    await label({ action: 'edit', name: 'bug', description: '' }),
    await subIssue({ action: 'add', sub_issue: 5 }),
    await assign({ base: 'main' }),
  ];
  for (const { value, text } of results) {
    expect(value.ok).toBe(true);
    expect(text).not.toMatch(/undefined|null|NaN/);
  }
});
