import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { runReview } from '../../src/review/run-review.ts';
import { resolveScope } from '../../src/scope/scope.ts';
import { cli, folderWith } from '../findings/sessions.ts';
import { DATA, SHOP } from '../homes.ts';

const COPILOT = ['--platform', 'copilot', '--workspace', SHOP, '--copilot-home', join(DATA, 'copilot/home')];
const PROJECT = {
  'shop/package.json': '{"scripts":{"test":"x"}}',
  'shop/AGENTS.md': 'Never push.\n\nRun `npm test`, then `npm run gone`.',
};

async function json(home, ...args) {
  const { stdout, stderr, exitCode } = await cli(home, ...args);
  expect({ stderr, exitCode }).toEqual({ stderr: '', exitCode: 0 });
  return JSON.parse(stdout);
}

test('CHS-AC-6: the bundle freezes a Copilot context, has three lanes, and takes assets from --copilot-home', async () => {
  const home = await folderWith({ ...PROJECT, 'own/skills/ship/SKILL.md': '---\nname: ship\n---\nShip.' });
  const flags =
    '--platform copilot --workspace shop --depth quick --until 2027-02-08 --format json --language zh-CN';
  const bundle = await json(
    home,
    'harness',
    'evidence-bundle',
    ...flags.split(' '),
    '--copilot-home',
    'own',
    '--include-user-home',
  );
  expect(bundle).toMatchObject({
    kind: 'better-harness.evidence-bundle',
    schemaVersion: 3,
    status: 'complete',
    context: {
      provider: 'copilot',
      evidenceLimit: 3,
      window: { since: '2027-02-01T00:00:00.000Z', until: '2027-02-08T00:00:00.000Z' },
      authority: { includeUserHome: true, includeMemories: false },
    },
    lanes: {
      sessionEvidence: { status: 'available', data: { scope: { sampled: false } } },
      projectHarness: {
        status: 'available',
        data: { projectProfile: { checks: [{ command: 'npm test' }] } },
      },
    },
  });
  expect(bundle.lanes.agentCustomize.data.envelopes.inventory.data.assets).toContainEqual(
    expect.objectContaining({ name: 'ship', scope: 'user' }),
  );
  expect(bundle.lead.data.findings).toContainEqual(
    expect.objectContaining({ dimensionRefs: ['task-understanding'], title: '说明提到了项目未定义的脚本' }),
  );
});

test.each([
  ['shop', 'repo-root', { kind: 'repo', route: '.', pathspecs: [] }],
  ['shop/api', 'repo-subtree', { kind: 'path', route: 'api', pathspecs: [':(top,literal)api'] }],
  ['shop/gone', 'standalone', { kind: 'repo', route: '.', pathspecs: [] }],
])('the context places %s in its repository', async (workspace, kind, analysisScope) => {
  const home = await folderWith({ 'shop/.git/HEAD': '', 'shop/api/a.js': '' });
  const { context } = await json(home, 'harness', 'evidence-bundle', '--workspace', workspace);
  expect(context).toMatchObject({ cwd: context.workspace, topology: { target: { kind } }, analysisScope });
});

test('the bundle reads every session in its window', async () => {
  const { lanes } = await json(
    await folderWith({}),
    'harness',
    'evidence-bundle',
    ...COPILOT,
    '--since',
    '2020-01-01',
    '--until',
    '2040-01-01',
  );
  expect(lanes.sessionEvidence.data.scope).toEqual({
    eligibleSessions: 2,
    selectedSessions: 2,
    sampled: false,
  });
});

test('B6: without sessions, no host is asked for a transcript', async () => {
  const scope = resolveScope(
    { cwd: SHOP, platform: 'copilot', homes: { copilot: join(DATA, 'copilot/home') }, cache: false },
    {},
  );
  const [{ host, home }] = scope.sources;
  const list = jest.fn(host.list);
  const watched = { ...scope, sources: [{ home, host: { ...host, list } }] };
  expect((await runReview(watched, { sessions: false, includeUserHome: false })).sessions).toEqual({
    skipped: 'by-request',
  });
  expect(list).not.toHaveBeenCalled();
  await runReview(watched, { sessions: true, includeUserHome: false });
  expect(list).toHaveBeenCalled();
});

test('B6: report --no-sessions leaves no cache, and two of its reviews show that a fix helped', async () => {
  const home = await folderWith(PROJECT);
  const report = () => json(home, 'report', '--cwd', 'shop', '--no-sessions', '--json');
  const before = await report();
  expect(before).toMatchObject({
    sessions: { skipped: 'by-request' },
    project: { checks: [{ kind: 'test' }] },
  });
  expect(await readdir(home)).toEqual(['shop']);

  await writeFile(join(home, 'shop/AGENTS.md'), 'Never push.\n\nRun `npm test`.');
  await writeFile(join(home, 'a.json'), Buffer.from(`\uFEFF${JSON.stringify(before)}`, 'utf16le'));
  await writeFile(join(home, 'b.json'), JSON.stringify(await report()));
  expect((await json(home, 'compare', 'a.json', 'b.json', '--json')).changes).toMatchObject([
    { id: 'stale-instructions:lint:missing-script', verdict: 'resolved' },
  ]);
});

test('a period with no sessions resolves nothing', async () => {
  const comparison = await json(
    await folderWith({}),
    'compare',
    ...COPILOT,
    '--split',
    '2040-01-01',
    '--json',
  );
  expect(comparison).toMatchObject({
    before: { sessions: 2 },
    after: { sessions: 0 },
    changes: [{ verdict: 'unobserved' }],
  });
});

test('what export writes, the plain command reviews', async () => {
  const home = await folderWith({});
  await cli(home, 'export', ...COPILOT, '--out', 'team/');
  expect((await json(home, '--facts', 'team/facts.ndjson', '--json')).sessions.totals.sessions).toBe(2);
});

test.each([
  ['report --no-session', /Did you mean --no-sessions/],
  ['compare', /two saved reviews or a date/],
  ['compare a.json a.json --since 2027-01-01', /--since does not apply/],
  ['compare a.json a.json', /not a review in JSON \(kind: /],
  ['compare --split 2027-01-01 --since 2027-02-01', /one period empty/],
])('%s is refused', async (args, message) => {
  const { exitCode, stderr } = await cli(await folderWith({ 'a.json': '{}' }), ...args.split(' '));
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(message);
});
