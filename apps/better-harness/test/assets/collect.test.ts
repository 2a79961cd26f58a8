import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { MAX_ENTRIES, MAX_FILES } from '../../src/assets/configuration.ts';
import { agent, collect, inventoryOf, link, projectWith, RULES, skill } from './project.ts';

const mcp = (name) => ({ mcpServers: { [name]: { command: 'serve' } } });
const hooks = { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'true' }] }] } };
const helper = agent('description: Helps');

const HOMES = {
  copilot: [
    () => ({
      '.github/copilot-instructions.md': RULES,
      '.github/instructions/web/css.instructions.md': RULES,
      '.github/skills/ship/SKILL.md': skill('ship'),
      '.github/agents/helper.agent.md': helper,
      '.github/prompts/plan.prompt.md': 'Plan.',
      '.github/hooks/a.json': { version: 1, hooks: { postToolUse: [{ type: 'command', bash: 'true' }] } },
      '~/.agents/skills/mine/SKILL.md': skill('mine'),
      '~/.copilot/mcp-config.json': mcp('db'),
      '~/.copilot/config.json':
        '// Managed.\n{"installedPlugins":[{"name":"a","marketplace":"m","version":"1.0.0"}]}',
      '~/.copilot/settings.json': {
        enabledPlugins: { 'a@m': false, 'b@m': true },
        extraKnownMarketplaces: { m: {} },
      },
      '.github/plugin/marketplace.json': { name: 'ours', plugins: [{ name: 'only-offered' }] },
    }),
    'rule copilot-instructions.md, rule css.instructions.md, skill ship, agent helper, command plan, skill mine, hook postToolUse, mcp db, plugin a@m 1.0.0 off, plugin b@m, marketplace ours, marketplace m',
  ],
  claude: [
    ({ workspace }) => ({
      'web/CLAUDE.md': RULES,
      'node_modules/a/CLAUDE.md': RULES,
      '.claude/commands/test/unit.md': 'Test.',
      '.claude/settings.json': { ...hooks, enabledPlugins: { 'a@m': false, 'never-installed@m': true } },
      '~/.claude.json': { ...mcp('all'), projects: { [workspace]: mcp('here'), '/other': mcp('there') } },
      '~/.claude/settings.json': { enabledPlugins: { 'a@m': true } },
      '~/.claude/plugins/known_marketplaces.json': { m: {} },
      '~/.claude/plugins/installed_plugins.json': {
        plugins: { 'a@m': [{ version: '2.0.0' }], 'b@m': [{ projectPath: '/other' }] },
      },
    }),
    'rule CLAUDE.md, command unit, hook Stop, mcp all, mcp here, plugin a@m 2.0.0 off, marketplace m',
  ],
  codex: [
    () => ({
      '.codex/agents/a.toml': 'name = "scout"\ndeveloper_instructions = "Look."',
      '~/.codex/AGENTS.md': RULES,
      '~/.codex/config.toml':
        '\uFEFF[mcp_servers.db]\r\ncommand = "db"\r\nenabled = false\r\n[plugins."a@m"]\r\nenabled = false\r\n',
      '~/.codex/plugins/cache/m/a/1.9.0/.codex-plugin/plugin.json': { name: 'a', version: '1.9.0' },
      '~/.codex/plugins/cache/m/a/1.10.0/.codex-plugin/plugin.json': { name: 'a', version: '1.10.0' },
    }),
    'agent scout, rule AGENTS.md, mcp db off, plugin a@m 1.10.0 off',
  ],
  cursor: [
    () => ({
      '.cursor/rules/web/css.mdc': agent('globs: *.css'),
      '.cursor/hooks.json': { hooks: { stop: [{ command: 'true' }] } },
      '.cursor/mcp.json': mcp('db'),
      '~/.cursor/plugins/local/a/.cursor-plugin/plugin.json': { name: 'a' },
    }),
    'rule css.mdc, hook stop, mcp db, plugin a',
  ],
  qwen: [
    () => ({
      'QWEN.md': RULES,
      '.qwen/commands/plan.toml': 'prompt = "Plan."',
      '.qwen/settings.json': { ...mcp('db'), hooks: { ...hooks.hooks, disabled: ['a'] } },
      '~/.qwen/extensions/a/qwen-extension.json': { name: 'a', version: '1.0.0' },
    }),
    'rule QWEN.md, command plan, hook Stop, mcp db, plugin a 1.0.0',
  ],
  qoder: [
    () => ({
      '.qoder/rules/a.md': RULES,
      '.qoder/agents/helper.md': helper,
      '~/.qoder/plugins/installed_plugins.json': { plugins: { 'a@m': { version: '1.0.0' } } },
      '~/.qoder/plugins/installed_plugins_v2.json': { plugins: { 'a@m': [{ version: '1.0.0' }] } },
    }),
    'rule a.md, agent helper, plugin a@m 1.0.0',
  ],
  dsh: [
    () => ({
      'AGENTS.local.md': RULES,
      '.dsh/skills/ship.md': skill('ship'),
      '~/.dsh/profiles/web/cordis.patch.yml':
        '- insert:\n    - config: { serverName: db, command: db }\n- id: other\n',
      '~/.dsh/profiles/web/package.json': { dsh: { profile: { bundles: ['@a/b', '@c/b'] } } },
    }),
    'rule AGENTS.local.md, skill ship, mcp db, plugin @a/b, plugin @c/b',
  ],
};

test.each(Object.entries(HOMES))('CHS-AC-3: lists the assets of %s', async (platform, [files, expected]) => {
  const project = await projectWith(files);
  const inventory = await collect(project, { platform });
  const listed = inventory.assets.map(({ kind, name, version, disabled }) =>
    [kind, name, version, disabled && 'off'].filter(Boolean).join(' '),
  );
  expect(listed.join(', ')).toBe(expected);
  expect(inventory.issues.filter(({ rule }) => rule !== 'no-instructions')).toEqual([]);
  expect(JSON.stringify(inventory)).not.toMatch(/"\/|tack-/);

  const { assets } = await collect(project, { platform, includeUserHome: false });
  expect(assets).toEqual(inventory.assets.filter(({ scope }) => scope === 'project'));
});

test('rules tell their hosts, their checks, their copies and the rules that they lead to', async () => {
  const { assets } = await inventoryOf(
    {
      'package.json': { scripts: { test: 'jest', build: 'tsc' } },
      'AGENTS.md': RULES,
      'CLAUDE.md': link('AGENTS.md'),
      'GEMINI.md': `\uFEFF${RULES.replace('\n', '\r\n')}`,
      'QWEN.md': 'See AGENTS.md.',
    },
    { platform: 'codex' },
  );
  const rules = Object.fromEntries(assets.map((asset) => [asset.path, asset]));
  expect(rules['AGENTS.md']).toMatchObject({ namedChecks: ['npm test'], refersTo: [], bytes: RULES.length });
  expect(rules['CLAUDE.md']).toMatchObject({
    hosts: ['copilot', 'claude', 'cursor', 'dsh'],
    refersTo: ['AGENTS.md'],
  });
  expect(rules['QWEN.md']).toMatchObject({ hosts: ['qwen'], namedChecks: [], refersTo: ['AGENTS.md'] });
  expect(rules['GEMINI.md'].digest).toBe(rules['AGENTS.md'].digest);
  expect(rules['QWEN.md'].digest).not.toBe(rules['AGENTS.md'].digest);
});

test('a linked skill is one asset of all its hosts, and a loop of links ends', async () => {
  const { assets } = await inventoryOf({
    '.agents/skills/ship/SKILL.md': skill('ship'),
    '.claude/skills': link('../.agents/skills'),
    '.claude/rules/a.md': RULES,
    '.claude/rules/again': link('.'),
    '.claude/rules/self': link('self'),
  });
  expect(assets.map(({ path }) => path).sort()).toEqual([
    '.agents/skills/ship/SKILL.md',
    '.claude/rules/a.md',
  ]);
  expect(assets.find(({ kind }) => kind === 'skill').hosts).toHaveLength(7);
});

test('memories are measured only on request, and their names stay private', async () => {
  const project = await projectWith(({ workspace }) => ({
    [`~/.claude/projects/${workspace.replace(/[^a-z\d]/gi, '-')}/memory/merger.md`]: 'Quiet.',
    '~/.claude/projects/-other/memory/a.md': 'Other.',
  }));
  expect((await collect(project)).assets).toEqual([]);
  expect((await collect(project, { includeMemories: true, includeUserHome: false })).assets).toMatchObject([
    { kind: 'memory', name: 'memory', bytes: 6, path: '$claude/projects/{slug}/memory/*.md' },
  ]);
});

test('what is past a limit is left out, and reported', async () => {
  const many = (count, entry) =>
    Object.fromEntries(Array.from({ length: count + 1 }, (_, index) => entry(index)));
  const { assets, issues } = await inventoryOf({
    ...many(MAX_FILES, (index) => [`.qoder/rules/${index}.md`, 'Never.']),
    '.mcp.json': { mcpServers: many(MAX_ENTRIES, (index) => [`s${index}`, { command: 'a' }]) },
  });
  expect(assets).toHaveLength(MAX_FILES - 1 + MAX_ENTRIES);
  expect(issues.map(({ subject }) => subject)).toEqual(['too-many', 'too-many']);
});

test('a token in a name, a hook, a version or a damaged file never leaves', async () => {
  const token = `ghp_${'a1B2'.repeat(9)}`;
  const inventory = await inventoryOf({
    'AGENTS.md': `[a](${token}.md)`,
    '.mcp.json': mcp(token),
    '.cursor/mcp.json': `{"a": ${token}}`,
    '.cursor/hooks.json': { hooks: { stop: [{ command: `KEY=${token} ./gone.sh ${token}` }] } },
    '~/.qwen/extensions/a/qwen-extension.json': { name: 'a', version: `https://${token}@a.test` },
  });
  expect(inventory.issues).toHaveLength(3);
  expect(JSON.stringify(inventory)).not.toContain('a1B2');
});

test('settings of any shape are read without a crash', async () => {
  const key = fc.constantFrom(
    ...'a hooks command args url env name enabled toString scope if insert config'.split(' '),
  );
  const value = fc.jsonValue({ maxDepth: 1 });
  const shape = fc.letrec((tie) => ({
    any: fc.oneof(
      { maxDepth: 4 },
      value,
      fc.array(tie('any'), { maxLength: 3 }),
      fc.dictionary(key, tie('any'), { maxKeys: 5 }),
    ),
  })).any;
  await fc.assert(
    fc.asyncProperty(shape, async (any) => {
      const entries = { a: any, b: [any], c: { args: [any, any], command: any } };
      const settings = {
        hooks: entries,
        mcpServers: entries,
        enabledPlugins: entries,
        installedPlugins: [any],
      };
      const { assets } = await inventoryOf({
        '.qwen/settings.json': settings,
        '~/.copilot/config.json': settings,
        '~/.copilot/settings.json': settings,
        '~/.dsh/cordis.patch.yml': [any],
        '.dsh/skills/a.md': agent(
          JSON.stringify({ name: any, description: any, 'disable-model-invocation': any }),
        ),
      });
      expect(assets.map(({ name }) => name)).toContain('c');
    }),
    { numRuns: 40, examples: [[{ toString: 1 }]] },
  );
});
