import { describe, expect, test } from '@jest/globals';
import { LINT_WORDS } from '../../src/assets/lint-words.ts';
import { denied, edit, event, examine, mcp, prompt, read, run, times } from './sessions.ts';

const asset = (kind, path, more) => ({
  kind,
  path,
  name: path,
  scope: 'project',
  hosts: ['claude'],
  digest: 'a',
  refersTo: [],
  ...more,
});
const skill = (name, more) => asset('skill', `.claude/skills/${name}/SKILL.md`, { name, ...more });
const server = (name, more) => asset('mcp', '.mcp.json', { name, ...more });
const issue = (rule, path = 'AGENTS.md') => ({ rule, severity: 'Medium', path, line: 3, subject: 'gone' });
const asked = (name, outcome) => event('permission', name, outcome);
const AGENTS = asset('rule', 'AGENTS.md', { hosts: ['codex'] });
const CLAUDE = asset('rule', 'CLAUDE.md');
const compaction = event('compaction');

/** By rule: [name, sessions, set-up, the findings as `key count/denominator`]. None is a near miss. */
const CASES = {
  'unchecked-edits': [
    ['an edit and no check', [[prompt, edit(), prompt, edit(), run('npm test')]], {}, ['1/2']],
    ['a check only before the last edit', [[prompt, edit(), run('npm test'), edit()]], {}, ['1/1']],
    ['a check in the next turn', [[prompt, edit(), prompt, run('npm test')]], {}, ['1/1']],
    ['a check that was denied', [[edit(), denied('npm test')]], {}, ['1/1']],
    ['a check that is only named', [[edit(), run('echo npm test')]], {}, ['1/1']],
    ['a failing or piped check', [[edit(), run('pytest', 1), prompt, edit(), run('tsc | tail')]], {}, []],
    [
      'documents after the check',
      [[edit(), run('npm test'), edit('README.md'), prompt, edit('a.rst')]],
      {},
      [],
    ],
    ['an edit that failed', [[edit(), run('npm test'), edit('b.ts', 'failed')]], {}, []],
  ],
  'ends-failing': [
    ['a last test that fails', [[run('npm test', 1), prompt, run('npm test')]], {}, ['1/2']],
    ['a lint that passes after it', [[run('npm test', 1), run('npm run lint')]], {}, ['1/1']],
    ['a repair and a pass', [[run('npm test', 1), edit(), run('npm test')]], {}, []],
    ['a repair and a chain that passes', [[run('eslint .', 1), edit(), run('eslint . && npm test')]], {}, []],
    [
      'a failure that is no check',
      [[run('npm test'), run('npm test | grep x', 1), run('tsc'), run('ls x', 2)]],
      {},
      [],
    ],
  ],
  'broken-command': [
    [
      'a missing program',
      [[run('pytest a', 127)], [run('pytest b', 127)], [run('ls')]],
      {},
      ['pytest exit 127 2/3'],
    ],
    ['a missing script', times(3, [run('npm run e2', 1), run('npm run dev')]), {}, ['npm run exit 1 3/3']],
    ['a check that never passes', times(3, [run('npm test', 1)]), {}, ['npm test exit 1 3/3']],
    ['one session', [times(4, run('pytest', 127))], {}, []],
    ['different commands', ['a', 'b', 'c'].map((name) => [run(`./${name}`, 127)]), {}, []],
    ['tests that go red and green', times(3, [run('npm test', 1), edit(), run('npm test')]), {}, []],
    ['a search that finds nothing', times(3, [run('grep -r TODO .', 1)]), {}, []],
    [
      'probes',
      times(
        3,
        ['test -f .env', 'command -v pnpm', 'lsof -i :80'].map((probe) => run(probe, 1)),
      ),
      {},
      [],
    ],
    ['a filter that finds no failure', times(3, [run('npm test | grep FAIL', 1)]), {}, []],
  ],
  'stale-instructions': [
    [
      'a missing script',
      [],
      { assets: [AGENTS, CLAUDE], issues: [issue('missing-script')] },
      ['lint:missing-script 1/2'],
    ],
    ['no instructions', [], { issues: [issue('no-instructions')] }, ['lint:no-instructions 1/1']],
    ['an issue of another kind', [], { assets: [AGENTS], issues: [issue('instructions-too-long')] }, []],
  ],
  'retry-loop': [
    ['three tries', [[run('make', 2), read(1), run('make', 2), run('make', 2)], [read(1)]], {}, ['1/2']],
    ['two tries', [times(2, run('make', 2))], {}, []],
    ['an edit between', [[run('make', 2), run('make', 2), edit(), run('make', 2)]], {}, []],
    ['other arguments', [['a', 'b', 'c'].map((target) => run(`make ${target}`, 2))], {}, []],
    ['three subagents', [['a', 'b', 'c'].map((subagent) => ({ ...run('make', 2), subagent }))], {}, []],
  ],
  'risky-commands': [
    [
      'two risks',
      [[run('git push -f'), run('git reset --hard'), run('ls')]],
      {},
      ['force-push 1/3', 'hard-reset 1/3'],
    ],
    ['a secret in a denied command', [[denied('TOKEN=a1b2c3d4e5f6g7 ls')]], {}, ['inline-secret 1/1']],
    ['a lease, and a denied push', [[run('git push --force-with-lease'), denied('git push -f')]], {}, []],
  ],
  approvals: [
    ['approved often', [[...times(3, asked('npm test')), asked('write')]], {}, ['asked:npm test ok 3/4']],
    ['denied often', [times(3, asked('git status', 'denied'))], {}, ['asked:git status denied 3/3']],
    ['approvals off', [times(2, event('unguarded')), [prompt]], {}, ['off 1/2']],
    [
      'approvals off on a host that records no request',
      [[event('unguarded')], [prompt]],
      { platform: 'codex' },
      ['off 1/2'],
    ],
    ['approved twice', [times(2, asked('npm test'))], {}, []],
    [
      'a command that is not harmless',
      [[...times(9, asked('git push')), ...times(9, asked('shell'))]],
      {},
      [],
    ],
  ],
  'failing-integrations': [
    [
      'a failing hook',
      [[...times(2, event('hook', 'Stop', 'failed')), event('hook', 'Stop')]],
      {},
      ['hook Stop 2/3'],
    ],
    ['a server that mostly fails', [[...times(3, mcp('db', 'failed')), mcp('db')]], {}, ['mcp db 3/4']],
    [
      'a literal secret',
      [],
      { issues: [issue('mcp-literal-secret', '.mcp.json')] },
      ['lint:mcp-literal-secret 1/1'],
    ],
    [
      'a hook that blocks',
      [[...times(5, event('hook', 'Stop', 'denied')), event('hook', 'Stop', 'failed')]],
      {},
      [],
    ],
    [
      'a server that fails half the time',
      [[...times(3, mcp('db', 'failed')), ...times(3, mcp('db'))]],
      {},
      [],
    ],
  ],
  'unshared-guidance': [
    [
      'Codex with only CLAUDE.md',
      [[prompt]],
      { platform: 'codex', assets: [CLAUDE, skill('ship')] },
      ['instructions codex 1/1', 'skills codex 1/1'],
    ],
    ['copies that differ', [], { assets: [AGENTS, { ...CLAUDE, digest: 'b' }] }, ['drift 2/2']],
    [
      'skills that differ',
      [],
      { assets: [skill('ship'), skill('ship', { digest: 'b' }), skill('x')] },
      ['drift 2/3'],
    ],
    ['Claude with only CLAUDE.md', [[prompt]], { assets: [CLAUDE, skill('ship')] }, []],
    [
      'a file that includes the other',
      [[prompt]],
      { assets: [AGENTS, { ...CLAUDE, digest: 'b', refersTo: ['AGENTS.md'] }] },
      [],
    ],
  ],
  'wasted-context': [
    [
      'no use in ten sessions',
      times(10, [event('skill', 'kit:ship'), mcp('my_db')]),
      { assets: [skill('ship'), skill('old'), server('my.db'), server('web')] },
      ['unused-skill 1/2', 'unused-mcp 1/2'],
    ],
    [
      'long instructions',
      [],
      { issues: [issue('instructions-too-long')] },
      ['lint:instructions-too-long 1/1'],
    ],
    ['frequent compaction', times(2, [compaction, compaction]), {}, ['compaction 2/2']],
    ['huge outputs', [[...times(3, read(100_000)), read(5)]], {}, ['huge-output 3/4']],
    ['no use in nine sessions', times(9, [read(1)]), { assets: [skill('old')] }, []],
    [
      'sessions of a host that does not load it',
      times(10, [read(1)]),
      { platform: 'codex', assets: [skill('old')] },
      [],
    ],
    ['a call to a server with no name', times(10, [mcp(undefined)]), { assets: [server('web')] }, []],
    ['one compaction each, and large outputs', times(5, [compaction, read(99_999)]), {}, []],
  ],
};

describe.each(Object.entries(CASES))('%s', (rule, cases) => {
  test.each(cases)('%s', (_name, sessions, setUp, expected) => {
    const { findings, rules } = examine(sessions, setUp);
    const own = findings.filter((finding) => finding.rule === rule);
    expect(
      own.map(({ id, count, denominator }) => `${id.slice(rule.length + 1)} ${count}/${denominator}`.trim()),
    ).toEqual(expected);
    expect(rules.find((result) => result.rule === rule).state).toBe(expected.length > 0 ? 'fired' : 'clear');
    for (const { evidence, words } of own) {
      expect(evidence.length).toBeGreaterThan(0);
      for (const field of ['title', 'reason', 'unit', 'fix', 'verify']) {
        expect(words.en[field]).toMatch(/^[^\p{sc=Han}]+$/u);
        expect(words['zh-CN'][field]).toMatch(/\p{sc=Han}/u);
      }
    }
  });
});

test.each(['ends-failing', 'broken-command', 'retry-loop', 'approvals', 'failing-integrations'])(
  '%s is unobserved on a host that lacks its signal',
  (rule) => {
    const { rules } = examine([[prompt, { ...run('npm test'), outcome: 'unknown', exitCode: null }]], {
      platform: 'cursor',
    });
    const { state, unobserved } = rules.find((result) => result.rule === rule);
    expect(state).toBe('unobserved');
    expect(unobserved[0].en).toMatch(/^The transcripts of Cursor do not show/);
  },
);

test('with nothing to examine, nothing passes and each rule says why', () => {
  const { rules, dimensions } = examine([]);
  expect(new Set([...rules, ...dimensions].map(({ state }) => state))).toEqual(new Set(['unobserved']));
  expect(rules.filter(({ unobserved }) => unobserved.length === 0)).toEqual([]);
});

test('an edit that is left to a stop hook is neither checked nor unchecked', () => {
  const [{ state, unobserved }] = examine([[edit(), event('hook', 'Stop')]]).rules;
  expect(state).toBe('unobserved');
  expect(unobserved[0].en).toContain('stop hook');
});

test("a fix names the project's real check, and pointers are few and name the subagent's transcript", () => {
  const sessions = [[prompt, { ...edit(), subagent: 'child' }], ...times(20, [edit()])];
  const [finding] = examine(sessions, { checks: [{ command: 'just test' }] }).findings;
  expect(finding).toMatchObject({ severity: 'High', count: 21 });
  expect(finding.words.en.fix).toContain('`just test`');
  expect(finding.evidence).toHaveLength(5);
  expect(finding.evidence[0]).toEqual({ platform: 'claude', session: 'child', line: 2 });
});

test('a host that cannot see the skills is told its own folder', () => {
  const [finding] = examine([[prompt]], { platform: 'codex', assets: [skill('ship')] }).findings;
  expect(finding.words.en.fix).toContain('`.agents/skills`');
});

test('every lint rule surfaces as exactly one finding', () => {
  const rules = Object.keys(LINT_WORDS);
  const { findings } = examine([], { issues: rules.map((rule) => issue(rule)) });
  expect(findings.map(({ id }) => id.split(':').at(-1)).sort()).toEqual(rules.sort());
});
