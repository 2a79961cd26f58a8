import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { jsonOf, projectWith, RULES, run, skill } from './project.ts';

const names = (assets) => assets.map(({ name }) => name);

test('CHS-AC-6: --copilot-home replaces the home in agent-customize and in the bundle', async () => {
  const project = await projectWith({
    'QWEN.md': RULES,
    '~/.copilot/skills/usual/SKILL.md': skill('usual'),
    '~/.agents/skills/shared/SKILL.md': skill('shared'),
    '~/isolated/skills/apart/SKILL.md': skill('apart'),
    '~/isolated/settings.json': { enabledPlugins: { 'a@m': true }, extraKnownMarketplaces: { m: {} } },
  });
  const flags = [
    '--provider',
    'copilot',
    '--workspace',
    '.',
    '--copilot-home',
    join(project.user, 'isolated'),
  ];
  const { manage, plugins, marketplaces } = await jsonOf(project, ['agent-customize', ...flags]);
  expect([manage.skills, manage.rules, plugins, marketplaces].map(names)).toEqual([
    ['apart'],
    [],
    ['a@m'],
    ['m'],
  ]);

  const { lanes } = await jsonOf(project, ['harness', 'evidence-bundle', ...flags, '--include-user-home']);
  expect(JSON.stringify(lanes.agentCustomize)).toContain('~/isolated/skills/apart/SKILL.md');
  expect(JSON.stringify(lanes.agentCustomize)).not.toMatch(/skills\/(usual|shared)/);
});

test('manage filters and groups, and QWEN_RUNTIME_DIR does not move the assets', async () => {
  const project = await projectWith({
    '.qwen/skills/ship-web/SKILL.md': skill('ship-web'),
    '~/.qwen/skills/ship-app/SKILL.md': skill('ship-app'),
    '~/.qwen/skills/plan/SKILL.md': skill('plan'),
  });
  const args = 'agent-customize manage --tab skills --query SHIP --scope user --group-by host'.split(' ');
  expect(await jsonOf(project, args, { QWEN_RUNTIME_DIR: project.workspace })).toMatchObject({
    count: 1,
    groups: [{ title: 'qwen', items: [{ path: '~/.qwen/skills/ship-app/SKILL.md' }] }],
  });
});

test('agent-lint gates by severity, narrows by profile, and keeps names as text', async () => {
  const project = await projectWith({
    'AGENTS.md': `${RULES}[a](gone.md)`,
    '.mcp.json': { mcpServers: { '\u001B[2J`<b>': {} } },
  });
  const text = await run(project, ['agent-lint', '--fail-on', 'high', '--format', 'markdown']);
  expect(text.exitCode).toBe(0);
  expect(text.stdout).toContain("- Medium  `.mcp.json`  ` [2J'<b>`");

  const json = await run(project, 'agent-lint --profile agents-md-review --json --fail-on medium'.split(' '));
  expect(json.exitCode).toBe(1);
  expect(JSON.parse(json.stdout).findings).toMatchObject([{ rule: 'dead-link', line: 2 }]);
});

test('doctor says where it looked and what is in the way', async () => {
  const project = await projectWith({
    '~/.copilot/session-state/a/events.jsonl': '',
    '~/.claude/projects': 'a file',
    '.mcp.json': '{',
  });
  const { data } = await jsonOf(project, ['doctor', '--platform', 'all', '--json', '--no-color']);
  expect(data.targets.slice(0, 3)).toMatchObject([
    { hostDiscovery: 'present', sessionsFolder: '~/.copilot/session-state', candidateTranscripts: 1 },
    { hostDiscovery: 'present', candidateTranscripts: null },
    { hostDiscovery: 'absent', candidateTranscripts: 0 },
  ]);
  expect(data.diagnostics.map(({ code }) => code)).toEqual(['unreadable-sessions', 'unreadable-asset']);
  expect(JSON.stringify(data)).not.toContain(project.user);
});

test.each([
  ['agent-customize --provder copilot', 'Did you mean --provider?'],
  ['agent-lint --workspace gone', 'The workspace does not exist.'],
  ['doctor --host-home a', 'Name that host with --host.'],
])('%s is refused', async (line, message) => {
  const { exitCode, stderr } = await run(await projectWith({}), line.split(' '));
  expect(stderr).toContain(message);
  expect(exitCode).toBe(2);
});

test('no command lets a name drive the terminal, in JSON either', async () => {
  const name = 'a\u001B[2J\u009B2J\u202Eb';
  const project = await projectWith({ '.mcp.json': { mcpServers: { [name]: {} } } });
  for (const command of [
    'agent-customize',
    'agent-lint --json',
    'report --json',
    'harness evidence-bundle --workspace . --json',
  ]) {
    const { stdout } = await run(project, command.split(' '));
    expect(stdout).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
    expect(JSON.stringify(JSON.parse(stdout))).toContain(JSON.stringify(name));
  }
});

test('a mistyped workspace is not passed as a clean one', async () => {
  const project = await projectWith({});
  for (const args of [['agent-customize'], ['--fail-on', 'high'], ['--no-sessions', '--fail-on', 'high']]) {
    expect(await run(project, [...args, '--workspace', 'typo'])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('The workspace does not exist'),
    });
  }
});

test('doctor knows a host by the name of its program', async () => {
  const { stdout } = await run(await projectWith({}), ['doctor', '--platform', 'claude-code']);
  expect(stdout).toContain('Claude Code');
  expect(stdout).not.toContain('Codex');
});
