import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { afterTest } from '@dsh-tack/testkit';
import {
  calling,
  OUTSIDER_TOKEN,
  READ_ONLY_TOKEN,
  runTool,
  startCompanion,
  startGitHub,
  TOKEN,
  useSettings,
  useToken,
} from '../companion.ts';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489', 'hex');
const HISTORY = Array.from(
  { length: 4000 },
  (_, index) => `- ${index}: ${'fixed a thing '.repeat(3)}\n`,
).join('');
const FILES = {
  'HISTORY.md': HISTORY,
  'GUIDE.md': { link: 'docs/guide.md' },
  'docs/guide.md': 'One\nTwo\n',
  'tools/ship.sh': { executable: 'echo one\n' },
  theme: { submodule: 'https://example.com/theme.git', commit: 'c'.repeat(40) },
};
const ADD = { path: 'new.txt', content: 'New' };
const EDIT = { path: 'docs/guide.md', edits: [{ old: 'Two', new: 'Two\nThree' }] };
const TWENTY = Array.from({ length: 20 }, (_, index) => `src/${index}.ts`);

let github, host, git, start, target;

function useRepository(seed = {}) {
  const repo = `site${github.world.repositories.length}`;
  ({ git } = github.world.addRepository(`acme/${repo}`, { branches: { main: FILES }, ...seed }));
  start = head();
  target = { owner: 'acme', repo, branch: 'main' };
}

const head = () => git.refs.get('heads/main');
const stored = (path) => git.read('main', path)?.toString();
const history = () => git.objects.history(git.resolve('main')).length;
const sent = () => github.requests.filter(({ path }) => !path.includes('/actions/'));
const writes = () => sent().filter(({ method, path }) => method !== 'GET' && path !== '/graphql');
const argsOf = (files, more = {}) => ({ ...target, message: 'Change things', files, ...more });
const push = (files, more) => runTool(host, 'github_push_files', argsOf(files, more));
const gitSha = (input) =>
  execFileSync('git', ['hash-object', '--no-filters', '--stdin'], { input }).toString().trim();

/** Acts just before the first request that matches takes effect. */
function before(when, act) {
  github.onRequest = ({ method, path }) => {
    if (!when.test(`${method} ${path}`)) return;
    github.onRequest = () => undefined;
    act();
  };
}

function write(path, content, mode) {
  mkdirSync(dirname(join(host.workspace, path)), { recursive: true });
  writeFileSync(join(host.workspace, path), content, { mode });
}

/** A turn of a real session, in which the user approves what they are asked. */
async function pushInSession(files) {
  host.model.script = calling('github_push_files', argsOf(files));
  const { text, events } = await (await host.newSession()).ask('Go');
  return { text, prompt: events.find(({ type }) => type === 'approval/asked')?.data.reason };
}

beforeAll(async () => {
  github = await startGitHub();
  host = await startCompanion(github.apiUrl, {
    settings: { 'github-tools': { enableGitDataTools: true }, 'github-gate': { mode: 'off' } },
  });
  await host.evaluate(
    (ctx) => void ctx.on('approval/request', async () => 'allowed-once', { prepend: true }),
  );
});
beforeEach(() => {
  useRepository();
  github.requests.length = 0;
  github.onRequest = () => undefined;
  github.world.isSparse = false;
});

describe('a commit', () => {
  test.each([false, true])('adds, edits and deletes at once (sparse: %s)', async (isSparse) => {
    github.world.isSparse = isSparse;
    const { text, value } = await push([
      { ...ADD, edits: null, delete: false },
      EDIT,
      { path: './HISTORY.md', delete: true },
    ]);
    expect(text.split('\n')).toEqual([
      `Committed 3 files to main of acme/${target.repo}, now at ${head()}`,
      'A new.txt',
      'M docs/guide.md',
      'D HISTORY.md',
    ]);
    expect(value.patches).toEqual([{ path: 'docs/guide.md', patch: '@@ -1,2 +1,3 @@\n One\n Two\n+Three' }]);
    expect(git.resolve('main')).toMatchObject({ parents: [start], message: 'Change things' });
    expect([...git.files('main').keys()]).toEqual([
      'GUIDE.md',
      'docs/guide.md',
      'new.txt',
      'theme',
      'tools/ship.sh',
    ]);
  });

  test('G4: one line goes into a 200 KB file, and a fragment does not replace it', async () => {
    const files = [{ path: 'HISTORY.md', edits: [{ old: '- 2000: ', new: '- New\n- 2000: ' }] }];
    await push(files);
    const expected = HISTORY.replace('- 2000: ', '- New\n- 2000: ');
    expect(stored('HISTORY.md')).toBe(expected);

    const fragment = [{ path: 'HISTORY.md', content: HISTORY.slice(0, 3000) }];
    expect((await push(fragment)).text).toContain(`from ${expected.length} to 3000 bytes`);
    expect(stored('HISTORY.md')).toBe(expected);
    await push(fragment, { allow_shrink: true });
    expect(stored('HISTORY.md')).toHaveLength(3000);
  });

  test('G5: binary and text arrive byte for byte', async () => {
    write('art/logo.png', PNG);
    const texts = {
      '说明 #1?.txt': '\uFEFF第一行\r\n第二行\r\n',
      'b64.txt': 'aGVsbG8=',
      empty: '',
      nul: 'a\0b',
    };
    const inline = Object.entries(texts).map(([path, content]) => ({ path, content }));
    await pushInSession([{ path: 'logo.png', from: 'art/logo.png' }, ...inline]);
    for (const [path, bytes] of Object.entries({ ...texts, 'logo.png': PNG }))
      expect(git.files('main').get(path).sha).toBe(gitSha(bytes));
  });

  test('edits the true bytes of files whose text GraphQL changes or cuts', async () => {
    const long = 'x'.repeat(600_000);
    git.commit('main', { files: { latin: Buffer.from('café=1', 'latin1'), long: `=1${long}` } });
    await push(['latin', 'long'].map((path) => ({ path, edits: [{ old: '=1', new: '=2' }] })));
    expect(git.read('main', 'latin').toString('latin1')).toBe('café=2');
    expect(stored('long')).toBe(`=2${long}`);
  });

  test('G6: modes are kept, set and changed', async () => {
    await push([
      { path: 'tools/ship.sh', edits: [{ old: 'one', new: 'two' }] },
      { path: 'tools/new.sh', content: 'echo', executable: true },
    ]);
    const modes = () => ['tools/ship.sh', 'tools/new.sh'].map((path) => git.files('main').get(path).mode);
    expect(modes()).toEqual(['100755', '100755']);
    await push([
      { path: 'tools/ship.sh', executable: false },
      { path: 'tools/new.sh', content: 'echo again' },
    ]);
    expect(modes()).toEqual(['100644', '100755']);
    expect(stored('tools/ship.sh')).toBe('echo two\n');
  });

  test('G6: modes and links are seen in a tree that GitHub cuts', async () => {
    useRepository({ treeLimit: 1 });
    await push([{ path: 'tools/ship.sh', content: 'echo two' }]);
    expect(git.files('main').get('tools/ship.sh')).toEqual({ mode: '100755', sha: gitSha('echo two') });
    expect((await push([{ path: 'theme/a', content: '' }])).text).toContain('submodule');
  });

  test('of 20 text files takes 5 requests, whole or by edits', async () => {
    await push(TWENTY.map((path) => ({ path, content: `// ${path}\nold` })));
    expect(sent()).toHaveLength(5);
    await push(TWENTY.map((path) => ({ path, edits: [{ old: 'old', new: 'new' }] })));
    expect(sent()).toHaveLength(10);
    expect(TWENTY.map(stored)).toEqual(TWENTY.map((path) => `// ${path}\nnew`));
  });

  test('that changes nothing is not made', async () => {
    const { text } = await push([{ path: 'docs/guide.md', content: 'One\nTwo\n' }]);
    expect(text).toBe(
      `No commit was needed: main of acme/${target.repo} already has these files, at ${start}`,
    );
    expect(writes()).toEqual([]);
  });

  test('goes to a branch with slashes, and not by the tag of that name', async () => {
    git.commit('fix/a#1', { files: { 'docs/guide.md': 'Two' } }, 'main');
    git.refs.set('tags/fix/a#1', start);
    await push([EDIT], { branch: 'refs/heads/fix/a#1' });
    expect(git.read('heads/fix/a#1', 'docs/guide.md').toString()).toBe('Two\nThree');
    expect(head()).toBe(start);
  });

  test('warns of paths that differ only in case, unless one replaces the other', async () => {
    const lower = { path: 'history.md', content: '' };
    expect((await push([lower])).text).toContain('HISTORY.md and history.md');
    useRepository();
    expect((await push([lower, { path: 'HISTORY.md', delete: true }])).value.warnings).toEqual([]);
  });

  test('of 1,000 files is reported within the budget', async () => {
    const { text } = await push(
      Array.from({ length: 1000 }, (_, index) => ({ path: `generated/${index}.ts`, content: '' })),
    );
    expect(text.length).toBeLessThanOrEqual(8000);
    expect(text).toMatch(/^Committed 1000 files.*And \d+ more/s);
  });

  test('of one file checks the SHA that it is given', async () => {
    const update = (sha) =>
      runTool(host, 'github_create_or_update_file', { ...target, ...EDIT, message: 'Count', sha });
    expect((await update('abcdef0')).text).toContain(`now has sha ${gitSha('One\nTwo\n')}`);
    await update(gitSha('One\nTwo\n'));
    expect(stored('docs/guide.md')).toBe('One\nTwo\nThree\n');
  });
});

test.each([
  ['G6: a link', [{ path: 'GUIDE.md', content: 'Text' }], 'symbolic link to "docs/guide.md"'],
  ['G6: an edit of a link', [{ ...EDIT, path: 'GUIDE.md' }], 'symbolic link to "docs/guide.md"'],
  ['a submodule', [{ path: 'theme', delete: true }], 'theme is a submodule'],
  ['a folder', [{ path: 'docs', content: '' }], 'docs is a folder'],
  ['a path below a file', [{ path: 'HISTORY.md/a', content: '' }], 'a file, not a folder'],
  ['a path given twice', [{ ...ADD, path: '/new.txt' }], 'given twice'],
  ['a file that is also a folder', [{ path: 'new.txt/a', content: '' }], 'as the folder of'],
  ['a deletion of nothing', [{ path: 'absent', delete: true }], 'has no absent'],
  ['an edit of nothing', [{ ...EDIT, path: 'absent' }], 'has no absent'],
  ['G4: an edit that matches nothing', [{ ...EDIT, path: 'HISTORY.md' }], 'matches 0 times'],
  ['emptying a file', [{ path: 'docs/guide.md', content: '' }], 'from 8 to 0 bytes'],
  ['too much text', [{ path: 'a', content: '汉'.repeat(90_000) }], 'maxFileBytes is 262144'],
  ['two sources', [{ ...EDIT, content: 'a' }], 'exactly one of'],
  ['no source', [{ path: 'a' }], 'exactly one of'],
  ['a misspelt key', [{ path: 'a', content: '', executeable: true }], 'executeable'],
  ['a path in .git', [{ path: 'a/.GIT/config', content: '' }], 'without ".git"'],
  ['from with no session', [{ path: 'a', from: 'a' }], 'needs a session'],
])('%s is refused, and nothing else of the call is written', async (_name, files, words) => {
  expect((await push([ADD, ...files])).text).toContain(words);
  expect(writes()).toEqual([]);
});

describe('a refusal names its fix:', () => {
  test.each([
    [{ branch: 'master' }, 'has no branch "master". Its default branch is main'],
    [{ branch: undefined }, 'branch'],
    [{ repo: 'sight' }, 'the token needs access to it'],
    [{ expected_head: 'abcdef0' }, 'abcdef0 was expected'],
  ])('%j', async (more, words) => {
    expect((await push([EDIT], more)).text).toContain(words);
    expect(writes()).toEqual([]);
  });

  test.each([
    ['no push access', OUTSIDER_TOKEN, 'commit to a fork'],
    ['a token that only reads', READ_ONLY_TOKEN, 'Give the token contents=write'],
  ])('%s', async (_name, token, words) => {
    await useToken(host, token);
    expect((await push([ADD])).text).toContain(words);
  });

  test('a token without the workflow scope', async () => {
    github.world.tokens.set(TOKEN, { login: 'acme', scopes: ['repo'] });
    afterTest(() => void github.world.tokens.set(TOKEN, { login: 'acme' }));
    expect((await push([{ path: '.github/workflows/ci.yml', content: '' }])).text).toContain(
      'workflow permission',
    );
  });

  test('a protected branch', async () => {
    useRepository({ protectedBranches: { main: { requiresPullRequest: true, requiresSignatures: true } } });
    expect((await push([ADD])).text).toMatch(/through a pull request\..* commit to a new branch/);
    expect(head()).toBe(start);
  });
});

describe.each([
  ['a branch', {}, /^PATCH/],
  [
    'a branch that requires signatures',
    { protectedBranches: { main: { requiresSignatures: true } } },
    /^POST \/graphql/,
  ],
])('on %s', (_name, seed, lastStep) => {
  const rival = (files) => git.commit('main', { files, message: 'Rival' });
  beforeEach(() => useRepository(seed));

  test('the message and the files are stored', async () => {
    const { value } = await push([ADD, { path: 'HISTORY.md', delete: true }], {
      message: 'Title\n\nWhy.\nMore.',
    });
    expect(git.resolve('main')).toMatchObject({
      sha: value.sha,
      parents: [start],
      message: 'Title\n\nWhy.\nMore.',
    });
    expect([stored('new.txt'), stored('HISTORY.md')]).toEqual(['New', undefined]);
  });

  test('a commit that arrives mid-push is kept', async () => {
    before(lastStep, () => rival({ 'rival.txt': 'Mine' }));
    await push([ADD]);
    expect([stored('rival.txt'), stored('new.txt'), history()]).toEqual(['Mine', 'New', 3]);
  });

  test.each([
    ['alone', /^PUT/, []],
    ['beside another file', /^PATCH/, [ADD]],
  ])('an edit %s is made again on the text that arrived', async (_how, firstWrite, others) => {
    before(firstWrite, () => rival({ 'docs/guide.md': 'Zero\nOne\nTwo\n' }));
    await push([EDIT, ...others]);
    expect(stored('docs/guide.md')).toBe('Zero\nOne\nTwo\nThree\n');
  });

  test('a whole file does not replace one that arrived', async () => {
    before(lastStep, () => rival({ 'new.txt': 'Mine' }));
    expect((await push([ADD])).text).toContain('Someone else changed new.txt');
    expect(stored('new.txt')).toBe('Mine');
  });

  test('expected_head holds to the end', async () => {
    before(lastStep, () => rival({ 'rival.txt': 'Mine' }));
    expect((await push([ADD], { expected_head: start.slice(0, 7) })).value.status).toBe(409);
    expect(stored('new.txt')).toBeUndefined();
  });

  test.each(['drop-after', 'cut-body', 'bad-gateway-after', 'gateway-receipt-after', 'drop'])(
    'G10: after %s there is one commit, and it is reported',
    async (fault) => {
      github.failNext(lastStep, fault);
      expect((await push([ADD])).value).toMatchObject({ ok: true, recovered: true, sha: head() });
      expect(history()).toBe(2);
    },
  );

  test.each([
    ['drop-after', { ok: true, recovered: true }, 3],
    ['drop', { ok: false, status: null, message: expect.stringContaining('expected_head=') }, 2],
  ])('G10: %s, and then a commit by someone else', async (fault, expected, commits) => {
    github.failNext(lastStep, fault);
    before(lastStep, () => before(/branches/, () => rival({ 'rival.txt': 'Mine' })));
    expect((await push([ADD])).value).toMatchObject(expected);
    expect(history()).toBe(commits);
  });
});

describe('an edit of one plain file', () => {
  const rival = () => git.commit('main', { files: { 'rival.txt': 'Mine' } });

  test.each([false, true])('takes one write (sparse: %s)', async (isSparse) => {
    github.world.isSparse = isSparse;
    expect((await push([EDIT])).value).toMatchObject({ sha: head(), recovered: false });
    expect(writes()).toHaveLength(1);
    expect(git.resolve('main')).toMatchObject({ parents: [start], message: 'Change things' });
  });

  test('keeps a commit that arrives meanwhile', async () => {
    before(/^PUT/, rival);
    await push([EDIT]);
    expect([stored('rival.txt'), stored('docs/guide.md')]).toEqual(['Mine', 'One\nTwo\nThree\n']);
  });

  test('still holds to expected_head', async () => {
    before(/^P(?:UT|ATCH)/, rival);
    expect((await push([EDIT], { expected_head: start })).value.status).toBe(409);
    expect(stored('docs/guide.md')).toBe('One\nTwo\n');
  });

  test('G6: is not how a script is edited or a mode is set, since that request takes no mode', async () => {
    await push([{ path: 'tools/ship.sh', edits: [{ old: 'one', new: 'two' }], executable: false }]);
    await push([{ ...EDIT, executable: true }]);
    const modes = ['tools/ship.sh', EDIT.path].map((path) => git.files('main').get(path).mode);
    expect(modes).toEqual(['100644', '100755']);
  });

  test('is refused by a protected branch, with the fix', async () => {
    useRepository({ protectedBranches: { main: { requiresPullRequest: true } } });
    expect((await push([EDIT])).text).toContain('commit to a new branch');
  });

  test.each(['drop-after', 'cut-body', 'bad-gateway-after', 'gateway-receipt-after', 'drop'])(
    'G10: is made once after %s',
    async (fault) => {
      github.failNext(/^PUT/, fault);
      expect((await push([EDIT])).value).toMatchObject({ ok: true, recovered: true, sha: head() });
      expect([stored('docs/guide.md'), history()]).toEqual(['One\nTwo\nThree\n', 2]);
    },
  );

  test('G10: is not resent once the branch has moved', async () => {
    github.failNext(/^PUT/, 'drop');
    before(/^PUT/, rival);
    expect((await push([EDIT])).text).toContain(`expected_head=${start}`);
    expect(writes()).toHaveLength(1);
  });
});

test('a signed commit that could lose a mode is refused', async () => {
  useRepository({ protectedBranches: { main: { requiresSignatures: true } } });
  expect((await push([{ path: 'tools/ship.sh', content: 'echo' }])).text).toContain(
    'executable bit of tools/ship.sh',
  );
  expect(head()).toBe(start);
});

test('a branch that moves between the first two reads gives no stale text', async () => {
  github.onRequest = () => {
    if (sent().length === 2 && head() === start) git.commit('main', { files: { 'docs/guide.md': 'Two!' } });
  };
  await push([EDIT]);
  expect(stored('docs/guide.md')).toBe('Two\nThree!');
});

test('a race is told by the branch having moved, however GitHub words it', async () => {
  github.failNext(/^PATCH/, 'ref-contended');
  expect((await push([ADD])).text).toContain('Reference cannot be updated');
  github.failNext(/^PATCH/, 'ref-contended');
  before(/^PATCH/, () => git.commit('main', { files: { rival: 'Theirs' } }));
  await push([ADD]);
  expect([stored('rival'), stored('new.txt')]).toEqual(['Theirs', 'New']);
});

test('a branch that never rests is given up on', async () => {
  github.onRequest = ({ method }) => method === 'PATCH' && git.commit('main', { files: { rival: head() } });
  expect((await push([ADD])).text).toContain('keeps moving');
  expect(history()).toBe(4);
});

describe('G7: in an empty repository', () => {
  const three = [
    { path: 'run.sh', content: 'run', executable: true },
    ADD,
    { path: 'src/a.ts', content: '' },
  ];
  beforeEach(() => useRepository({ branches: {} }));

  test.each(['nothing', 'a lost reply', 'sparse replies'])(
    'three files arrive, despite %s',
    async (trouble) => {
      if (trouble === 'a lost reply') github.failNext(/^PUT/, 'drop-after');
      github.world.isSparse = trouble === 'sparse replies';
      expect((await push(three)).text).toMatch(/^Committed 3 files.*\nIt took 2 commits/);
      expect([...git.files('main')].map(([path, { mode }]) => `${path} ${mode}`)).toEqual([
        'new.txt 100644',
        'run.sh 100755',
        'src/a.ts 100644',
      ]);
      expect(history()).toBe(2);
    },
  );

  test('one file takes one commit', async () => {
    expect((await push([ADD])).value).toMatchObject({ commits: 1, sha: head() });
  });

  test('a push that stops half way says so, and repeating it finishes it', async () => {
    github.failNext(/^POST .*trees/, { secondaryLimitSeconds: 60 });
    expect((await push(three)).text).toContain(`new.txt was committed as ${head()}`);
    expect((await push(three)).value.total_files).toBe(2);
  });
});

describe('the approval', () => {
  beforeEach(() => useSettings(host, { mode: 'writes' }, 'github-gate'));

  test('lists what a folder really holds, and that is what is committed', async () => {
    write('app/run.sh', 'run', 0o755);
    write('app/guide.md', 'New guide');
    write('app/.env', 'A=1');
    const { text, prompt } = await pushInSession([
      { path: 'docs', from: 'app' },
      { path: 'GUIDE.md', delete: true },
    ]);
    expect(prompt.split('. ')).toEqual([
      `On ${new URL(github.apiUrl).host}, commit 3 files to branch main of acme/${target.repo}`,
      'Delete: GUIDE.md (13 B)',
      "Replace: docs/guide.md (8 → 9 B, from the workspace's app/guide.md)",
      "Add: docs/run.sh (3 B, executable, from the workspace's app/run.sh)",
      'Skipped: app/.env (looks secret)',
      'Message: “Change things”',
    ]);
    expect(text).toContain('Skipped: app/.env (looks secret)');
    expect([git.files('main').get('docs/run.sh').mode, stored('docs/.env')]).toEqual(['100755', undefined]);
  });

  test('shows all the text that the model wrote', async () => {
    const { prompt } = await pushInSession([EDIT, { ...ADD, content: 'New\u202e' }]);
    expect(prompt.split('. ').slice(-2)).toEqual([
      'In docs/guide.md, replace “Two” with “Two\nThree”',
      'Text of new.txt: “New<U+202E>”',
    ]);
  });

  test('of a commit waits for the branch that the same step creates', async () => {
    const toolCalls = [
      { name: 'github_create_branch', arguments: { ...target, branch: 'fix' } },
      { name: 'github_push_files', arguments: argsOf([ADD], { branch: 'fix' }) },
    ];
    host.model.script = ({ toolResults }) => toolResults[1] ?? { toolCalls };
    expect((await (await host.newSession()).ask('Go')).text).toContain('Committed 1 file to fix');
  });

  test('does not cover a file that appears after the prompt', async () => {
    write('late/a', 'a');
    before(/branches/, () => write('late/b', 'b'));
    expect((await pushInSession([{ path: '.', from: 'late' }])).text).toContain(
      'changed after the user was asked',
    );
    expect(head()).toBe(start);
  });

  test('is not asked for a file that holds the token', async () => {
    write('leak/config.js', `const token = '${TOKEN}';`);
    afterTest(() => write('leak/config.js', ''));
    expect(await pushInSession([{ path: '.', from: 'leak' }])).toEqual({
      text: expect.stringContaining('leak/config.js holds the GitHub token'),
    });
    expect(github.requests).toEqual([]);
  });

  test('is not asked while the cost guard would refuse', async () => {
    useRepository({ runs: [{ state: 'in_progress' }] });
    expect(await pushInSession([ADD])).toEqual({ text: expect.stringContaining('runs under way') });
  });
});

test('the cost guard stops a commit, and warns when it cannot look', async () => {
  useRepository({ runs: [{ state: 'in_progress' }] });
  expect((await push([ADD])).value).toMatchObject({ status: 409, code: 'push_guard_in_progress' });
  expect(writes()).toEqual([]);
  github.failNext(/status=in_progress/, 'sign-in-page');
  expect((await push([ADD])).text).toMatch(/^Committed.*\nWarning: The Actions cost guard was skipped/);
});

describe('a new branch', () => {
  const create = (args) => runTool(host, 'github_create_branch', { ...target, branch: 'fix/a', ...args });

  test.each([false, true])('starts at the default branch (sparse: %s)', async (isSparse) => {
    github.world.isSparse = isSparse;
    expect((await create()).text).toBe(`Created branch fix/a of acme/${target.repo} from main, at ${start}`);
    expect(git.refs.get('heads/fix/a')).toBe(start);
  });

  test('starts at a tag or a short SHA', async () => {
    git.refs.set('tags/v1', start);
    git.commit('main', { files: { a: '' } });
    await create({ branch: 'a', from_branch: 'v1' });
    await create({ branch: 'b', from_branch: start.slice(0, 7) });
    expect([git.refs.get('heads/a'), git.refs.get('heads/b')]).toEqual([start, start]);
  });

  test('G10: is found after a lost reply, and is never moved', async () => {
    github.failNext(/^POST/, 'drop-after');
    expect((await create()).value).toMatchObject({ created: true, recovered: true });
    expect(writes()).toHaveLength(1);
    expect((await create()).value).toMatchObject({ ok: true, created: false });
    git.commit('main', { files: { a: '' } });
    expect((await create()).text).toContain(`already exists, at ${start}, and was not moved`);
  });

  test.each([
    [{ from_branch: 'master' }, 'Its default branch is main'],
    [{ branch: 'main/a' }, 'cannot both be branches'],
    [{ repo: 'site' }, 'no commits yet. Make the first'],
  ])('is refused for %j', async (args, words) => {
    expect((await create(args)).text).toContain(words);
  });
});
