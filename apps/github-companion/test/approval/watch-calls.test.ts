import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { issuesOf } from '@dsh-tack/stand-ins/github';
import { afterTest } from '@dsh-tack/testkit';
import { calling, SITE, startCompanion, startGitHub, useSettings, useToken } from '../companion.ts';

const DRAFT = { ...SITE, title: 'Cart is empty', body: 'Steps:\n1. Reload', labels: ['bug'] };

let github, host, issues, session;

/** One turn in which the model makes the call and the user gives the answer. */
async function turn(answer, name = 'github_create_issue', args = DRAFT) {
  await host.evaluate((_ctx, given) => void (globalThis.answer = given), answer);
  host.model.script = calling(name, args);
  const { text, events } = await session.ask('Go');
  return {
    text,
    prompts: events.filter(({ type }) => type === 'approval/asked').map(({ data }) => data.reason),
  };
}

/** Another plugin's listener, which decides without consulting the later ones. */
async function addListener(decision) {
  await host.evaluate(
    (ctx, given) => void (globalThis.remove = ctx.on('tools/pre-execute', async () => given)),
    decision,
  );
  afterTest(() => host.evaluate(() => void globalThis.remove()));
}

const setPermissions = (policy, mode) =>
  host.evaluate(
    (ctx, { id, policy, mode }) => {
      ctx.sessions.get(id).append('approval/policy', { policy });
      ctx.sessions.get(id).append('sandbox/mode', { mode });
    },
    { id: session.id, policy, mode },
  );

beforeAll(async () => {
  github = await startGitHub();
  host = await startCompanion(github.apiUrl);
  issues = issuesOf(github.world.repository('acme/site'));
  await host.evaluate(
    (ctx) => void ctx.on('approval/request', async () => globalThis.answer, { prepend: true }),
  );
});
beforeEach(async () => {
  github.requests.length = 0;
  issues.length = 0;
  session = await host.newSession();
});

test('an issue is created after an approval that says what changes and where', async () => {
  const { text, prompts } = await turn('allowed-once');
  expect(prompts).toEqual([
    `On ${new URL(github.apiUrl).host}, create an issue in acme/site. Labels: bug. Title: “Cart is empty”. Text: “Steps:\n1. Reload”`,
  ]);
  expect(text).toContain('Created issue acme/site#1');
  expect(issues).toMatchObject([{ title: DRAFT.title, body: DRAFT.body, labels: ['bug'] }]);
});

test.each(['rejected', 'cancelled', 'unavailable'])(
  'an approval that ends as %s sends nothing',
  async (answer) => {
    expect((await turn(answer)).prompts).toHaveLength(1);
    expect(github.requests).toEqual([]);
  },
);

test('a read is asked about only in the mode "all"', async () => {
  const read = () => turn('rejected', 'github_get_repository', SITE);
  expect(await read()).toEqual({ prompts: [], text: expect.stringContaining('Default branch: main') });
  await useSettings(host, { mode: 'all' }, 'github-gate');
  expect((await read()).prompts).toEqual([expect.stringContaining('read the details of acme/site.')]);
  expect(github.requests).toHaveLength(1);
});

test('an exempt tool runs unasked', async () => {
  await useSettings(host, { excludeTools: ['github_create_issue'] }, 'github-gate');
  expect((await turn('rejected')).prompts).toEqual([]);
  expect(issues).toHaveLength(1);
});

test('full access runs a write unasked, unless the action is "deny"', async () => {
  await setPermissions('never', 'danger-full-access');
  expect(await turn('rejected')).toEqual({ prompts: [], text: expect.stringContaining('Created') });
  await useSettings(host, { action: 'deny' }, 'github-gate');
  expect(await turn('allowed-once')).toEqual({ prompts: [], text: expect.stringContaining('set to refuse') });
  expect(issues).toHaveLength(1);
});

test('a session that cannot ask is told so, and not that the user said no', async () => {
  await setPermissions('never', 'workspace-write');
  expect(await turn('allowed-once')).toEqual({ prompts: [], text: expect.stringContaining('cannot ask') });
  expect(github.requests).toEqual([]);
});

test('the user is not asked about a call that cannot run', async () => {
  const misspelt = await turn('allowed-once', 'github_create_issue', { ...DRAFT, title: { text: 1 } });
  expect(misspelt).toEqual({ prompts: [], text: expect.stringContaining('Invalid arguments. title') });
  await useToken(host, undefined);
  expect(await turn('allowed-once')).toEqual({ prompts: [], text: expect.stringContaining('needs a token') });
  await useSettings(host, { enableIssueWrites: false });
  expect(await turn('allowed-once')).toEqual({ prompts: [], text: expect.stringContaining('unknown tool') });
});

test("another plugin's allow does not skip the gate", async () => {
  await addListener({ kind: 'allow' });
  expect((await turn('rejected')).prompts).toHaveLength(1);
  expect(issues).toEqual([]);
});

test("another plugin's refusal stands", async () => {
  await addListener({ kind: 'deny', reason: 'Read-only chat' });
  expect(await turn('allowed-once')).toEqual({ prompts: [], text: 'Error: Read-only chat' });
  expect((await turn('allowed-once', 'github_get_me', {})).text).toBe('Error: Read-only chat');
});

test("another plugin's github_ tool counts as a write", async () => {
  await host.evaluate((ctx) => {
    const output = { schema: {}, render: () => [] };
    ctx.tools.register({
      name: 'github_merge',
      description: 'Merge',
      parameters: { type: 'object' },
      output,
      execute: async () => 1,
    });
  });
  expect((await turn('rejected', 'github_merge', { pull: 7 })).prompts).toEqual([
    expect.stringContaining('{"pull":7}'),
  ]);
});
