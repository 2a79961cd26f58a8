import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { addIssue, issuesOf } from '@dsh-tack/stand-ins/github';
import { updateIssue } from '../../src/issues/update-issue.ts';
import {
  connectTo,
  GATE_OFF,
  OUTSIDER_TOKEN,
  runTool,
  SITE,
  startCompanion,
  startGitHub,
  TOKEN,
  useSettings,
  useToken,
} from '../companion.ts';

const BODY = [
  '- [ ] one',
  '- [ ] two',
  'gives Map<string, Job> when n < max && "on"',
  '> quoted',
  '<!-- a comment -->',
  '```html\r\n<style>a > b {}</style>\r\n```',
].join('\r\n');

let github, host, site, issue;
const update = (args) => runTool(host, 'github_update_issue', { ...SITE, issue_number: 1, ...args });
const comment = (args) =>
  runTool(host, 'github_add_issue_comment', { ...SITE, issue_number: 1, body: 'On it', ...args });
const writes = () => github.requests.filter(({ method, path }) => method !== 'GET' && path !== '/graphql');

beforeAll(async () => {
  github = await startGitHub({
    'acme/site': { collaborators: ['ada'], milestones: ['v1', '1'], issueTypes: ['Bug'] },
  });
  host = await startCompanion(github.apiUrl, { rows: [GATE_OFF] });
  site = github.world.repository('acme/site');
});
beforeEach(() => {
  github.requests.length = 0;
  github.onRequest = () => undefined;
  github.world.usage.clear();
  github.world.isSparse = false;
  issuesOf(site).length = 0;
  issue = addIssue(site, { title: 'Broken', body: BODY, labels: ['bug'], assignees: ['ada'] });
});

test('G1: ticking a box after a read changes one character of the body', async () => {
  expect((await runTool(host, 'github_get_issue', { ...SITE, issue_number: 1 })).text).toContain(BODY);
  const { value } = await update({
    body_edits: [{ old: '- [ ] one\n- [ ] two', new: '- [x] one\n- [ ] two' }],
  });
  expect(issue.body).toBe(BODY.replace('[ ]', '[x]'));
  expect(updateIssue.patches(value)).toEqual([
    {
      path: 'issue acme/site#1',
      patch: expect.stringMatching(/^@@ -1,4 \+1,4 @@\n-- \[ \] one\n\+- \[x\] one\n/),
    },
  ]);
});

test('G2: closing with a note posts it and keeps the description', async () => {
  const { text } = await update({ state: 'closed', state_reason: 'not_planned', comment: 'Fixed in 1.4.2' });
  expect(issue).toMatchObject({
    state: 'closed',
    stateReason: 'not_planned',
    body: BODY,
    labels: ['bug'],
    comments: [{ body: 'Fixed in 1.4.2' }],
  });
  expect(text).toBe(
    'Updated issue acme/site#1, which is closed\nDone: close, mark as not_planned, post the comment.',
  );
});

test('G2: a whole body takes replace_body', async () => {
  expect((await update({ state: 'closed', body: 'Fixed in 1.4.2' })).text).toMatch(
    /^Failed.*comment.*body_edits/,
  );
  expect(writes()).toEqual([]);
  await update({ body: 'New', replace_body: true });
  expect(issue.body).toBe('New');
});

test.each([
  [{ body: ' ', replace_body: true }, 'leave the description empty'],
  [{ body_edits: [{ old: BODY, new: '' }] }, 'leave the description empty'],
  [{ body: 'x', replace_body: true, body_edits: [{ old: 'one', new: '1' }] }, 'body_edits alone'],
  [
    {
      body_edits: [
        { old: 'one', new: '1' },
        { old: '[ ]', new: '[x]' },
      ],
    },
    'edit 2 of the description matches 2 times',
  ],
  [{ body_edits: [{ old: 'one', new: 'x'.repeat(65_536) }] }, '65536'],
  [{ labels: [] }, 'labels'],
  [{ add_labels: '["ui"]' }, 'add_labels'],
  [{ remove_labels: ['..'] }, 'remove_labels'],
  [{ remove_labels: ['URGENT'] }, 'both added and removed'],
  [{ state_reason: 'duplicate' }, 'state "closed"'],
  [{ milestone: 'v9' }, 'open ones:\n<untrusted>\nv1, 1\n'],
  [{ add_assignees: ['@Copilot'] }, 'github_assign_copilot'],
  [{ issue_number: 9 }, 'has no issue 9'],
])('refusal %# comes before any write', async (args, reason) => {
  expect((await update({ add_labels: ['urgent'], comment: 'Hi', ...args })).text).toContain(reason);
  expect(writes()).toEqual([]);
});

test('empty lists clear nothing', async () => {
  expect((await update({ add_labels: [], remove_assignees: [] })).text).toContain('nothing to change');
  expect(writes()).toEqual([]);
});

test('G3 A: a label that a bot adds meanwhile is kept', async () => {
  github.onRequest = ({ method }) => method !== 'GET' && (issue.labels = [...issue.labels, 'triaged']);
  await update({ add_labels: 'urgent' });
  expect(issue.labels).toEqual(['bug', 'triaged', 'urgent']);
});

test('every part is made, and making it again writes nothing', async () => {
  issue.labels = ['area: a/b#c', 'bug'];
  const args = {
    title: 'Fixed',
    milestone: 'V1',
    type: 'bug',
    add_labels: 'bug, ui',
    remove_labels: ['Area: a/b#c'],
    add_assignees: ['@me'],
    remove_assignees: ['@ada'],
  };
  expect((await update(args)).value).toMatchObject({ warnings: [], done: { length: 7 } });
  expect(issue).toMatchObject({
    title: 'Fixed',
    milestone: 1,
    type: 'Bug',
    labels: ['bug', 'ui'],
    assignees: ['acme'],
    body: BODY,
  });
  github.requests.length = 0;
  expect((await update(args)).text).toMatch(/^Did not change .*\nNot needed: change the title/);
  expect(writes()).toEqual([]);
});

test.each([
  ['1', 2],
  [1, 1],
  ['2', 2],
  ['None', null],
])('milestone %j is %j', async (milestone, number) => {
  Object.assign(issue, { milestone: number === 1 ? 2 : 1, type: 'Bug' });
  await update({ milestone, type: 'none' });
  expect(issue).toMatchObject({ milestone: number, type: null });
});

test('a label that somebody else has just removed is no failure', async () => {
  github.onRequest = ({ method }) => method === 'DELETE' && (issue.labels = []);
  expect((await update({ remove_labels: ['bug'] })).value).toMatchObject({ ok: true, warnings: [] });
});

test('G3: what GitHub drops is reported beside what it did', async () => {
  issue.author = 'visitor';
  await useToken(host, OUTSIDER_TOKEN);
  expect((await update({ title: 'Mine', milestone: 1, add_assignees: ['acme'] })).text).toMatch(
    /\nDone: change the title\.\nWarning: GitHub did not set milestone #1\. .*push access.*\nWarning: GitHub did not add assignee acme\./,
  );
});

test('a refusal half way says what was done, and the comment is held back', async () => {
  github.failNext(/^POST .*labels/, { secondaryLimitSeconds: 60 });
  const { value, text } = await update({ state: 'closed', add_labels: ['ui'], comment: 'Labelled' });
  expect(value).toMatchObject({ ok: false, status: 403 });
  expect(text).toMatch(
    /rate limit.*\nFailed: add label ui\.\nDone, so do not repeat: close\.\nNot tried: post the comment\.$/,
  );
  expect(issue).toMatchObject({ state: 'closed', comments: [] });
});

test.each(['drop-after', 'gateway-receipt-after'])(
  'G10: after %s each part is confirmed by reading',
  async (fault) => {
    for (const route of [/^PATCH/, /^DELETE/, /^POST .*labels/, /^POST .*comments/])
      github.failNext(route, fault);
    const { value } = await update({
      body_edits: [{ old: 'two', new: 'two, three' }],
      remove_labels: ['bug'],
      add_labels: ['ui'],
      comment: 'Done',
    });
    expect(value).toMatchObject({ ok: true, recovered: true, done: { length: 4 } });
    expect(writes()).toHaveLength(4);
  },
);

test('G10: a part that cannot be confirmed is unknown, and what came before it is not', async () => {
  github.failNext(/^POST .*comments/, 'drop');
  const { value, text } = await update({ state: 'closed', comment: 'Done' });
  expect(value.status).toBeNull();
  expect(text).toMatch(/^Outcome unknown.*\nUnknown: post the comment\.\nDone, so do not repeat: close\.$/);
});

test('a pull request can be labelled, and not closed or rewritten', async () => {
  issue.isPullRequest = true;
  expect((await update({ state: 'closed' })).text).toContain('is a pull request');
  expect((await update({ add_labels: ['ui'] })).text).toContain('Updated pull request acme/site#1');
  expect(issue).toMatchObject({ state: 'open', labels: ['bug', 'ui'] });
});

test('the prompt gives the destination, every change and all of the text', async () => {
  const args = {
    ...SITE,
    issue_number: 1,
    state: 'closed',
    title: 'New',
    add_labels: ['ui'],
    remove_assignees: ['ada'],
    milestone: 'v1',
    type: 'none',
    comment: 'Bye',
    body_edits: [{ old: 'one', new: '1' }],
  };
  expect(await updateIssue.intent(args, connectTo(github))).toBe(
    'update issue acme/site#1 (“Broken”): close, clear the type, add label ui, remove assignee ada. Milestone: v1. New title: “New”. In the description, replace “one” with “1”. Comment: “Bye”',
  );
  expect(writes()).toEqual([]);
});

test('the largest update fits the smallest budget', async () => {
  const names = (letter, count) => Array.from({ length: count }, (_, index) => `${index}`.padEnd(50, letter));
  await useSettings(host, { maxResultChars: 2000 });
  const { text } = await update({
    add_labels: names('a', 20),
    remove_labels: names('b', 20),
    add_assignees: names('c', 10),
  });
  expect(text).toContain('(20 in all)');
  expect(text.length).toBeLessThanOrEqual(2000);
});

test.each([0, 99])(
  'G10 A: a comment whose reply is lost is found after %i others, with one POST',
  async (count) => {
    issue.comments = Array(count).fill({ author: 'acme', body: 'On it' });
    github.failNext(/^POST/, 'drop-after');
    github.onRequest = ({ method }) =>
      method === 'GET' && (issue.comments = [...issue.comments, { author: 'bot', body: 'Thanks' }]);
    expect((await comment()).value).toMatchObject({
      ok: true,
      recovered: true,
      url: expect.stringContaining('#issuecomment-'),
    });
    expect(writes()).toHaveLength(1);
  },
);

test('G10: an older twin is not taken for the comment', async () => {
  issue.comments = [{ author: 'acme', body: 'On it' }];
  github.failNext(/^POST/, 'bad-gateway');
  expect((await comment()).text).toMatch(/^Outcome unknown.*last comments of acme\/site#1/);
  expect(writes()).toHaveLength(1);
});

test('G10 B: a comment that took the last of the rate limit is a success, in one request', async () => {
  github.world.usage.set(TOKEN, { used: 4999, resetsAt: Date.now() + 600_000 });
  expect((await comment({ body: ' <b>{owner}</b> :repo\r\n' })).value.ok).toBe(true);
  expect(issue.comments).toMatchObject([{ body: ' <b>{owner}</b> :repo\r\n' }]);
  expect(github.requests).toHaveLength(1);
});

test('sparse replies leave no holes in the text', async () => {
  github.world.isSparse = true;
  const results = [
    await update({ state: 'closed', add_labels: ['ui'], type: 'Bug', body: 'x', replace_body: true }),
    await comment(),
    await runTool(host, 'github_create_issue', { ...SITE, title: 'x', labels: ['ui'] }),
  ];
  for (const { value, text } of results) {
    expect(value.ok).toBe(true);
    expect(text).not.toMatch(/undefined|null|NaN/);
  }
});
