import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { LINT_WORDS } from '../../src/assets/lint-words.ts';
import { agent, collect, inventoryOf, jsonOf, link, projectWith, RULES, skill } from './project.ts';

const TOKEN = `ghp_${'a1B2'.repeat(9)}`;
const SECRET = 'k9f2Lq0w7Zr4';
const BASE = {
  'AGENTS.md': RULES,
  'package.json': { scripts: { test: 'jest', 'db:seed': 'x' }, devDependencies: { 'local-mcp': '1.0.0' } },
  Makefile: 'all:\n\ttrue\n',
  'src/cart.ts': '',
  'docs/the guide.md': '',
};

const says = (text) => ({ 'AGENTS.md': `${RULES}\n${text}\n` });
const aSkill = (text) => ({ '.agents/skills/ship/SKILL.md': text });
const anAgent = (fields, body) => ({ '.claude/agents/helper.md': agent(fields, body) });
const group = (command, matcher = 'Edit') => ({ matcher, hooks: [{ type: 'command', command }] });
const hooks = (...groups) => ({ '.claude/settings.json': { hooks: { PostToolUse: groups } } });
const hook = (command, matcher) => hooks(group(command, matcher));
const server = (fields) => ({ '.mcp.json': { mcpServers: { db: fields } } });
const local = (fields) => server({ command: 'db', ...fields });
const runner = (line) => server({ command: line.split(' ')[0], args: line.split(' ').slice(1) });
const plugins = (enabledPlugins) => ({ '~/.copilot/settings.json': { enabledPlugins } });

/** For each rule: the projects in which it fires, then its near misses. */
const CASES = {
  'unreadable-asset': [
    [
      { '.mcp.json': '{"mcpServers": {' },
      { '.codex/config.toml': '[mcp_servers' },
      { '~/.dsh/cordis.patch.yml': '- a: [' },
      { '.mcp.json': '['.repeat(100_000) },
      { 'CLAUDE.md': link('gone.md') },
      { 'CLAUDE.md': link('CLAUDE.md') },
      { '.claude/skills': link('../gone') },
      { '.claude/skills/ship': link('../gone') },
      { 'CLAUDE.md': 'x'.repeat(600_000) },
      { 'CLAUDE.md': Buffer.from('\uFEFFHello', 'utf16le') },
      { 'CLAUDE.md': (path) => execa('mkfifo', [path]) },
    ],
    [{ '.mcp.json': '\uFEFF// ours\r\n{"mcpServers": {},}' }, { '.mcp.json': '' }, { '.mcp.json': 'null' }],
  ],
  'no-instructions': [[{ 'AGENTS.md': '\n' }], [{ 'AGENTS.md': '', '.cursor/rules/a.mdc': RULES }]],
  'instructions-too-long': [
    [says('- Be kind.\n'.repeat(500)), says('word '.repeat(7000))],
    [says('- Be kind.\n'.repeat(490))],
  ],
  'instructions-without-check': [
    [{ 'AGENTS.md': 'Never push. Test your work.' }],
    [
      { 'AGENTS.md': 'Never push. Finish with pnpm run test.' },
      { 'AGENTS.md': 'Never push.\n```sh\n$ npx jest\n```' },
      { 'AGENTS.md': 'Read @docs/work.md', 'docs/work.md': RULES },
      { 'AGENTS.md': 'Never push.', 'package.json': {}, Makefile: '' },
    ],
  ],
  'instructions-without-limits': [
    [{ 'AGENTS.md': 'Run `npm test`.' }],
    [
      { 'AGENTS.md': '请运行 `npm test`。禁止强制推送。' },
      { 'AGENTS.md': 'Starte `npm test`. Niemals pushen.' },
    ],
  ],
  'dead-link': [
    [
      says('[a](docs/gone.md)'),
      says('[a][r]\n\n[r]: ./gone.md'),
      says('@docs/gone.md'),
      says('[a](/src/gone.ts)'),
      aSkill(skill('ship', '[a](notes.md)')),
    ],
    [
      says(
        '[a](docs/the%20guide.md#top) [b](<docs/the guide.md>) [c](/src/cart.ts) [d](src/cart.ts:12) [e](mdc:src/cart.ts)',
      ),
      says('[a](https://a.test/b.md) [b](#top) [c](../../issues) [d](url) [e]({file}.md) [f](path/to/a.md)'),
      says('`[a](gone.md)`\n\n```\n[a](gone.md)\n```\n\n<!-- [a](gone.md) -->\n\nMail a@b.md'),
      says('[a](/root/shop/src/cart.ts) [b](/mnt/c/ann/b.md)\n\n@/opt/team/rules.md'),
      aSkill(skill('ship', '[a](src/cart.ts) and @google/design.md')),
    ],
  ],
  'missing-path': [
    [says('Prices are in `src/price.ts`.'), says('Start with `scripts/setup.sh`.')],
    [
      says(
        'See `src/cart.ts:4`, `src/<name>.ts`, `src/*.css`, `dist/a.js`, `origin/main` and `react-dom/client.js`.',
      ),
      says('Create `src/price.ts`.\n\nName it well, e.g. `src/tax.ts`.\n\nDo not bring back `src/db.ts`.'),
      { ...says('The entry is `src/main.ts`.'), 'packages/web/src/main.ts': '' },
      { '.cursor/rules/symfony.mdc': 'Services are in `config/services.yaml`.' },
    ],
  ],
  'missing-script': [
    [says('Run `npm run e2e`.'), says('```\npnpm db:reset\n```'), says('Run `make deploy`.')],
    [
      says(
        'Run `npm run db:seed`, `pnpm install`, `make all`, `npm run <script>` and `npm run e2e --if-present`.',
      ),
      says('```\ncd web\nnpm run e2e\n```\n\nThen make coffee.\n\nThere is no `npm run lint`.'),
      { ...says('Run `npm run e2e`.'), 'packages/web/package.json': { scripts: { e2e: 'x' } } },
      { ...says('Run `make deploy`.'), Makefile: 'include ../common\n' },
    ],
  ],
  'bad-front-matter': [
    [
      aSkill('# Ship'),
      aSkill(agent('name: ship\ndescription: Use when: the user asks for a release')),
      anAgent('- a\nb'),
    ],
    [
      aSkill(`\uFEFF${skill('ship').replaceAll('---\n', '--- \n').replaceAll('\n', '\r\n')}`),
      anAgent('name: helper\ndescription: Use when: asked. Example: "a"'),
      {
        '.cursor/rules/a.mdc': agent('globs: *.ts'),
        '.claude/agents/README.md': '# Ours',
        '.agents/skills/notes.md': 'Hi',
      },
    ],
  ],
  'skill-description': [
    [aSkill(agent('name: ship')), aSkill(agent('description: Ships.'))],
    [
      aSkill(agent('description: 在需要时发布商店')),
      aSkill(agent('description: >\n  Ships the shop\n  when asked to.')),
    ],
  ],
  'skill-name-mismatch': [[aSkill(skill('deploy'))], [aSkill(skill('"ship"'))]],
  'skill-too-long': [[aSkill(skill('ship', 'a\n'.repeat(501)))], [aSkill(skill('ship', 'a\n'.repeat(500)))]],
  'agent-prompt-size': [
    [anAgent('name: a', ''), anAgent('name: a', 'a'.repeat(30_001))],
    [anAgent('name: a', 'a'.repeat(30_000)), { '.codex/agents/fast.toml': 'model = "small"' }],
  ],
  'agent-unbounded-tools': [
    [anAgent('description: A read-only reviewer'), anAgent('description: Never edits files\ntools: ["*"]')],
    [anAgent('description: A read-only reviewer\ntools: Read, Grep'), anAgent('description: Fixes bugs')],
  ],
  'hook-duplicate': [
    [
      hooks(group('fmt'), group('fmt')),
      { ...hook('fmt'), '~/.claude/settings.json': hook('fmt')['.claude/settings.json'] },
    ],
    [
      hooks(group('fmt'), group('fmt', 'Write')),
      { ...hook('fmt'), '.qwen/settings.json': hook('fmt')['.claude/settings.json'] },
    ],
  ],
  'hook-broad-matcher': [
    [
      hook('npm test', '*'),
      { '.github/hooks/a.json': { hooks: { postToolUse: [{ bash: 'npx eslint .' }] } } },
    ],
    [
      hook('npm test'),
      hook('logger called', '*'),
      { '.claude/settings.json': { hooks: { Stop: [group('npm test', '')] } } },
    ],
  ],
  'hook-missing-script': [
    [
      hook('"$CLAUDE_PROJECT_DIR"/.claude/hooks/fmt.sh'),
      hook('uv run .claude/hooks/fmt.py --fix'),
      { '.cursor/hooks.json': { hooks: { stop: [{ command: './audit' }] } } },
    ],
    [
      { ...hook('bash "${CLAUDE_PROJECT_DIR}/my hooks/fmt.sh" out.js'), 'my hooks/fmt.sh': '' },
      hooks(
        ...[
          '[ -f a.sh ] && ./a.sh',
          'prettier gone.js',
          '$TOOLS/a.sh',
          'node_modules/a/b.js',
          'notify.sh',
        ].map((each) => group(each)),
      ),
      { '.github/hooks/a.json': { hooks: { agentStop: [{ bash: './a.sh', cwd: 'bin' }] } }, 'bin/a.sh': '' },
      { '~/.claude/settings.json': hook('./each-project.sh')['.claude/settings.json'] },
    ],
  ],
  'hook-unsafe-input': [
    [
      hook('eval "$(jq -r .tool_input.command)"'),
      hook('jq -r .tool_input.command | sh'),
      hook(`jq -r .tool_input.file_path | xargs -I{} sh -c 'fmt {}'`),
      { ...hook('./a.sh'), 'a.sh': 'file=$(jq -r .tool_input.file_path)\neval "fmt $file"\n' },
    ],
    [
      hook('eval "$(direnv export bash)"; jq -r .tool_input.file_path | xargs fmt'),
      {
        ...hook('./a.sh'),
        'a.sh': `eval "$(jq -r '@sh "f=\\(.path)"')"\ng=$(jq -r .a)\n# eval "$g"\nfmt "$g"\n`,
      },
    ],
  ],
  'mcp-literal-secret': [
    [
      local({ env: { ANYTHING: TOKEN } }),
      local({ env: { DB_PASSWORD: SECRET } }),
      local({ args: ['--api-key', SECRET] }),
      local({ args: ['-e', `API_TOKEN=${SECRET}`] }),
      local({ args: ['--header', `Authorization: Bearer ${SECRET}`] }),
      local({ args: [`postgres://shop:${SECRET}@db.shop.com/a`] }),
      server({ url: `https://a.com/mcp?apiKey=${SECRET}` }),
      server({ url: 'https://a.com', headers: { Authorization: `Bearer ${SECRET}` } }),
      { '.codex/config.toml': `[mcp_servers.db]\ncommand = "db"\nenv = { TOKEN = "${SECRET}" }` },
    ],
    [
      local({
        env: {
          A_TOKEN: '${A_TOKEN}',
          B_KEY: '<your key>',
          C_KEY: 'YOUR_API_KEY',
          D_SECRET: 'op://a/b/c',
          E_TOKEN: '',
        },
      }),
      local({
        env: {
          MAX_TOKENS: '10000000',
          SSH_KEY: '~/.ssh/deploy',
          PUBLIC_KEY: SECRET,
          TOKEN_URL: 'https://a.com/t',
        },
      }),
      local({
        args: [
          'postgres://postgres:postgres@localhost/a',
          '--token',
          '--verbose-output',
          'task-master-2024-edition',
        ],
      }),
      server({ url: 'https://a.com', headers: { Authorization: 'Bearer ${input:token}' } }),
      {
        '.codex/config.toml':
          '[mcp_servers.db]\nurl = "https://a.com"\nenv_http_headers = { X-Api-Key = "SHOP_KEY2" }',
      },
      {
        '~/.dsh/cordis.patch.yml':
          '- config:\n    serverName: db\n    command: db\n    env:\n      TOKEN: !!js process.env.TOKEN\n',
      },
    ],
  ],
  'mcp-no-target': [
    [server({ args: ['a'] })],
    [
      server({ httpUrl: 'https://a.com' }),
      server({ disabled: true }),
      server('a comment'),
      { '.codex/config.toml': '[mcp_servers.db]\ntool_timeout_sec = 5' },
    ],
  ],
  'mcp-no-tls': [
    [
      server({ url: 'http://mcp.shop.com' }),
      server({ url: 'http://10.shop.com' }),
      runner('npx mcp-remote@1.0.0 http://mcp.shop.com'),
    ],
    ['localhost:80', '127.0.0.1', '[::1]:80', 'host.docker.internal', '${HOST}/a'].map((host) =>
      server({ url: `http://${host}` }),
    ),
  ],
  'mcp-unpinned-runner': [
    ['npx -y @a/db', 'npx db@latest', 'cmd /c npx db@^1.2.3', 'uvx --python 3.12 db', 'pnpm dlx db'].map(
      runner,
    ),
    [
      'npx -y @a/db@1.2.3',
      'uvx --from db==1.2 serve',
      'npx -p db@1.0.0 serve',
      'npx local-mcp',
      'npx ./db',
      'node db.js',
    ].map(runner),
  ],
  'plugin-name-collision': [
    [plugins({ 'ship@a': true, 'ship@b': true })],
    [
      plugins({ 'ship@a': true, 'ship@b': false }),
      { ...plugins({ 'ship@a': true }), '~/.qwen/extensions/ship/qwen-extension.json': { name: 'ship' } },
    ],
  ],
};

test('every rule has cases', () => {
  expect(Object.keys(CASES)).toEqual(Object.keys(LINT_WORDS));
});

describe.each(Object.entries(CASES))('%s', (rule, [faults, nearMisses]) => {
  test.each(faults)('fires alone, and shows no secret, in case %#', async (files) => {
    const inventory = await inventoryOf({ ...BASE, ...files });
    expect(inventory.issues.map((issue) => issue.rule)).toEqual([rule]);
    expect(JSON.stringify(inventory)).not.toMatch(new RegExp(`${TOKEN}|${SECRET}`));
  });

  test.each(nearMisses)('stays quiet on near miss %#', async (files) => {
    expect((await inventoryOf({ ...BASE, ...files })).issues).toEqual([]);
  });
});

test('an issue points at its line, after front matter and in a table', async () => {
  const { issues } = await inventoryOf({
    ...BASE,
    ...server({}),
    'CLAUDE.md':
      '---\r\na: b\r\n---\r\nOne\r\n[two](gone.md?key=1)\r\n\r\n| a |\r\n|---|\r\n| `src/lost.ts` |\r\n',
  });
  expect(issues.map(({ path, line, subject }) => [path, line, subject])).toEqual([
    ['CLAUDE.md', 5, 'gone.md'],
    ['CLAUDE.md', 9, 'src/lost.ts'],
    ['.mcp.json', 3, 'db'],
  ]);
});

test('what git ignores may be absent, and a secret in it is not shared', async () => {
  const project = await projectWith({
    ...BASE,
    ...says('The client is `src/api.ts`.'),
    ...hook('./mine.sh'),
    ...local({ env: { TOKEN } }),
    '.gitignore': 'api.ts\nmine.sh\n.mcp.json\n',
  });
  const verdicts = async () =>
    (await collect(project)).issues.map(({ rule, severity }) => `${rule} ${severity}`);
  expect(await verdicts()).toEqual([
    'hook-missing-script High',
    'mcp-literal-secret High',
    'missing-path Medium',
  ]);
  await execa('git', ['init'], { cwd: project.workspace });
  expect(await verdicts()).toEqual(['mcp-literal-secret Low']);
});

test('git is asked once for all assets, and again only after a path that it refuses', async () => {
  const project = await projectWith({
    ...BASE,
    ...says('[a](linked/gone.md) [b](src/api.ts) [c](src/kept.ts)'),
    ...aSkill(skill('ship', '[d](api.ts)')),
    ...hooks(group('../outside.sh'), group('./mine.sh')),
    ...local({ env: { TOKEN } }),
    linked: link('docs'),
    '.gitignore': '*.ts\n!kept.ts\nmine.sh\n',
  });
  await execa('git', ['init'], { cwd: project.workspace });
  const GIT_TRACE = join(project.user, 'trace');
  const { findings } = await jsonOf(project, ['agent-lint', '--json'], { GIT_TRACE });
  expect(findings.map(({ subject }) => subject)).toEqual([
    '../outside.sh',
    'db',
    'linked/gone.md',
    'src/kept.ts',
  ]);
  expect((await readFile(GIT_TRACE, 'utf8')).match(/check-ignore/g)).toHaveLength(3);
});

test('only what the hosts in scope load is judged', async () => {
  const files = { ...BASE, 'QWEN.md': '[a](gone.md)', '.qwen/settings.json': '{' };
  expect((await inventoryOf(files, { platform: 'qwen' })).issues).toHaveLength(2);
  expect((await inventoryOf(files, { platform: 'codex' })).issues).toEqual([]);
});

test.each([
  ['a trailing comma', '{"scripts":{"test":"jest",}}'],
  ['UTF-16', Buffer.from('\uFEFF{"scripts":{"test":"jest"}}', 'utf16le')],
])('a package.json with %s is reported, and not taken for one with no scripts', async (_name, content) => {
  const { issues } = await collect(await projectWith({ ...BASE, 'package.json': content }));
  expect(issues.map(({ rule, path }) => `${rule} ${path}`)).toEqual(['unreadable-asset package.json']);
});
