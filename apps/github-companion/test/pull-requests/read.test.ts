import { beforeAll, expect, test } from '@jest/globals';
import { addPull, addRun } from '@dsh-tack/stand-ins/github';
import { afterTest } from '@dsh-tack/testkit';
import { getPullRequest } from '../../src/pull-requests/get-pull-request.ts';
import { READ_ONLY_TOKEN, runToEnd, runTool, useSettings, useToken } from '../companion.ts';
import { EDITED, FINE_TOKEN, SOURCE, startPulls, threadOn } from './pulls.ts';

const VIEWS = [undefined, 'diff', 'files', 'threads', 'resolved_threads', 'reviews', 'comments'];
const DISCUSSED = {
  body: 'Uses Map<K, V> & "quotes"',
  labels: ['bug'],
  comments: [{ author: 'bob', body: 'Thanks' }],
  reviewers: ['acme/core'],
  reviews: [
    { author: 'bob', state: 'CHANGES_REQUESTED', body: 'Needs\na test' },
    { author: 'bob', state: 'COMMENTED', body: 'Still waiting' },
    { author: 'acme', state: 'PENDING', body: 'Not sent yet' },
  ],
  threads: [threadOn(19, 'Typo', { isResolved: true }), threadOn(20, 'Why words?')],
};

let github, host, open;
const toEnd = (address, args = {}) => runToEnd(host, 'github_get_pull_request', { ...address, ...args });
const manyFiles = (count, text) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`d${index % 3}/f${index}.ts`, text(index)]),
  );

beforeAll(async () => void ({ github, host, open } = await startPulls()));

test('with a token, one request gives the verdict, checks, reviews, threads and files', async () => {
  const { call, ci, sha, repo } = open(DISCUSSED, { mergeRules: { approvals: 1 } });
  ci('failure');
  expect((await call('get')).text).toContain('still working out whether it merges');
  expect(github.requests).toHaveLength(1);
  expect((await call('get')).text.replace(/^\S+(?= app.ts:20)/m, 'ID'))
    .toBe(`Pull request acme/${repo}#1: open, not ready to merge: the base's rules are not met; the request for changes must be withdrawn; changes requested by bob; 1 unresolved thread
CI: failed (1 failed); github_ci_status says why
<untrusted>
CI / test: failure
</untrusted>
Head ${sha}, 1 commit
Awaiting review: a team
${github.server.url}/acme/${repo}/pull/1
<untrusted>
Title: Fix it
From fix/it into main
Labels: bug
</untrusted>
Reviewers: 1 (in full: view="reviews")
<untrusted>
bob requests changes: Needs a test
</untrusted>
Unresolved threads: 1 (in full: view="threads")
<untrusted>
ID app.ts:20 bob: Why words?
</untrusted>
Opened by ada (collaborator) on 2026-01-15
<untrusted>
Uses Map<K, V> & "quotes"
</untrusted>
1 comment (view="comments")
1 file, +1 -1 (view="diff")
<untrusted>
app.ts +1 -1
</untrusted>`);
});

test('a token that cannot read checks gets CI from Actions with one more request', async () => {
  const { call, ci } = open({}, { private: true });
  ci('failure');
  await useToken(host, FINE_TOKEN);
  expect((await call('get')).value.ci).toMatchObject({
    verdict: 'failed',
    notes: ['Only GitHub Actions was read.'],
  });
  expect(github.requests).toHaveLength(2);
});

test('a token without access to pull requests is told which permission it lacks', async () => {
  const { call } = open({}, { private: true });
  await useToken(host, READ_ONLY_TOKEN);
  expect((await call('get')).text).toContain('Give the token pull_requests=read');
});

test('without a token every view is read by REST', async () => {
  const { call, ci } = open(DISCUSSED);
  ci('success');
  await useToken(host, undefined);
  const { text } = await call('get');
  expect(text).toMatch(/^[^\n]*changes requested by bob\nCI: passed/);
  expect(text).toContain('2 comments on lines');
  expect((await call('get', { view: 'threads' })).text).toMatch(
    /does not say which are resolved[^]*Typo[^]*Why words/,
  );
  expect(github.requests.filter(({ path }) => path === '/graphql')).toEqual([]);
});

test('a conflict, a draft, a fork and an approval of an earlier commit are told', async () => {
  const { repository, git, fork, address, call } = open();
  const source = fork({ patch: { 'app.ts': EDITED } });
  source.git.refs.delete('heads/patch');
  source.git.commit('patch', { files: { 'app.ts': EDITED } }, 'main');
  const reviews = [{ author: 'bob', state: 'APPROVED', body: '' }];
  addPull(repository, { title: 'From afar', head: 'patch', source, draft: true, reviews });
  source.git.commit('patch', { files: { 'more.ts': '' } });
  git.commit('main', { files: { 'app.ts': SOURCE.replace('line 20', 'line XX') } });
  await call('get', { pull_number: 2 });
  const url = `${github.server.url}/acme/${address.repo}/pull/2/files`;
  const { text } = await runTool(host, 'github_get_pull_request', { repo: url });
  expect(text).toContain('open, not ready to merge: it is a draft; it conflicts with its base\n');
  expect(text).toContain('From visitor:patch into main');
  expect(text).toContain('bob approved (an earlier commit)');
});

test('G8: a pull request of 120 files and 400 KB fits the budget, and continuations reach every file once', async () => {
  const files = manyFiles(120, (index) => `export const value${index} = '${'x'.repeat(40)}';\n`.repeat(52));
  const { address } = open({}, {}, files);
  for (const view of [undefined, 'diff']) {
    const parts = await toEnd(address, { view });
    expect(parts.flatMap(({ value }) => value.files.map(({ path }) => path))).toEqual(
      Object.keys(files).sort(),
    );
    expect(Math.max(...parts.map(({ text }) => text.length))).toBeLessThanOrEqual(8000);
    for (const { text } of parts.slice(0, -1))
      expect(text).toMatch(/\nNot shown: .*files\. Continue with .*page=.*$/);
  }
  const folder = await toEnd(address, { view: 'files', path: 'd2/' });
  expect(folder.flatMap(({ value }) => value.files)).toHaveLength(40);
  const last = await toEnd(address, { path: 'd2/f98.ts' });
  expect(last.map(({ value }) => value.files.map(({ path }) => path))).toEqual([['d2/f98.ts']]);
});

test('a huge patch comes in pieces that keep their line numbers, and nothing is lost', async () => {
  const rows = Array.from({ length: 1500 }, (_, index) => `row ${index + 1} 😀`);
  const { address } = open({}, {}, { 'big.txt': `${rows.join('\n')}\n`, 'z.txt': 'last\n' });
  const parts = await toEnd(address, { view: 'diff' });
  const pieces = parts
    .flatMap(({ value }) => getPullRequest.patches(value))
    .filter(({ path }) => path === 'big.txt');
  expect(pieces.length).toBeGreaterThan(2);
  for (const { patch } of pieces) expect(patch).toMatch(/^@@ -\S+ \+(\d+)\S* @@\n\+row \1 /);
  expect(pieces.flatMap(({ patch }) => patch.match(/(?<=^\+).*/gm))).toEqual(rows);
  expect(parts.at(-1).text).toContain('File added z.txt +1');
});

test('files without a patch are named with the reason, and a wrong path is refused', async () => {
  const files = {
    'a.png': Uint8Array.of(0, 1),
    'huge.txt': `${'y'.repeat(600_000)}\n`,
    'old.md': null,
    'new.md': 'Notes\n',
    'x\nFile y': '',
  };
  const { call } = open({}, {}, files);
  expect((await call('get', { view: 'diff' })).text.split('\n').slice(2, -1)).toEqual([
    'File added a.png (no patch: binary, empty or too large)',
    'File added huge.txt +1 (GitHub leaves out a patch this large: use github_get_file_contents)',
    'File renamed old.md → new.md (no change of text)',
    'File added "x\\nFile y"',
  ]);
  expect(github.requests).toHaveLength(1);
  expect((await call('get', { path: 'old.md' })).value.files).toMatchObject([{ path: 'new.md' }]);
  expect((await call('get', { path: 'A.png' })).text).toMatch(/^Failed \(404\).*changes nothing at "A.png"/);
});

test("GitHub's cap of 3,000 files is told", async () => {
  const { call } = open(
    {},
    {},
    manyFiles(3001, () => Uint8Array.of(0)),
  );
  expect((await call('get')).text).toContain('only the first 3000 files');
  const { text, value } = await call('get', { view: 'files', page: 30 });
  expect(text).toContain('only the first 3000 files');
  expect(value.more).toBeUndefined();
});

test('the smallest budget hides no objection, open thread or failing check among hundreds that are fine', async () => {
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const long = 'word '.repeat(2000);
  const { call, repository, address } = open(
    {
      ...{ title: 'T'.repeat(256), body: long, labels: many(40, (index) => `${'l'.repeat(40)}${index}`) },
      reviews: [
        { author: 'bob', state: 'CHANGES_REQUESTED', body: long },
        ...many(60, (index) => ({ author: `fan${index}`, state: 'APPROVED', body: 'Fine. '.repeat(50) })),
      ],
      threads: [...many(130, () => threadOn(19, 'Done', { isResolved: true })), threadOn(20, long)],
    },
    {},
    manyFiles(60, () => 'x\n'),
  );
  const jobs = [
    ...many(8, (index) => ({ name: `${'j'.repeat(99)}${index}`, state: 'queued' })),
    { name: 'lint', state: 'failure' },
  ];
  addRun(repository, { ref: 'fix/it', jobs });
  await useSettings(host, { maxResultChars: 2000 });
  const { text, value } = await call('get');
  expect(text).toMatch(/changes requested by bob; 1 unresolved thread\nCI: failed[^]*CI \/ lint: failure/);
  const description = await toEnd(address, value.more_description.next);
  expect(value.description.body + description.map((part) => part.value.posts[0].body).join('')).toBe(long);
  for (const view of VIEWS) expect((await call('get', { view })).text.length).toBeLessThanOrEqual(2000);
  expect((await call('get', { view: 'reviews' })).text).toContain(
    'Changes are still requested in: comment 1.',
  );
});

test('threads come with their code and ids, and resolving one between calls skips no other', async () => {
  const threads = Array.from({ length: 12 }, (_, index) =>
    threadOn(20, `Point ${index}. ${'x'.repeat(1500)}`, { isResolved: index % 4 === 1 }),
  );
  const { call, address, pull } = open({ threads });
  const first = await call('get', { view: 'threads' });
  expect(first.text).toMatch(
    /9 unresolved threads of 12\n.*opens thread_id \S+\)\n<untrusted>\napp.ts:20\n\+line twenty\n\nPoint 0/,
  );
  pull.threads[0].isResolved = true;
  const parts = [first, ...(await toEnd(address, { view: 'threads', ...first.value.more.next }))];
  const points = parts.flatMap(({ text }) => text.match(/(?<=Point )\d+/g)).map(Number);
  expect(points).toEqual([0, 2, 3, 4, 6, 7, 8, 10, 11]);
  expect((await call('get', { view: 'resolved_threads' })).text).toContain('4 resolved threads of 12');
});

test('reviews and the conversation are given whole, without a review that was never sent', async () => {
  const { call } = open(DISCUSSED);
  expect((await call('get', { view: 'reviews' })).value.posts.map(({ body }) => body)).toEqual([
    'Needs\na test',
    'Still waiting',
  ]);
  expect((await call('get', { view: 'comments' })).value.posts.map(({ body }) => body)).toEqual([
    DISCUSSED.body,
    'Thanks',
  ]);
});

test('the list filters by branch, tells merged from closed, and is followed to its end', async () => {
  const { repository, repo } = open({ draft: true });
  addPull(repository, { title: 'Done', head: 'a', base: 'next', state: 'closed', mergedAt: 1 });
  for (let index = 0; index < 40; index += 1)
    addPull(repository, { title: 'T'.repeat(256), head: `b${index}` });
  const list = (args) => runToEnd(host, 'github_list_pull_requests', { owner: 'acme', repo, ...args });
  expect((await list({ head: 'fix/it' }))[0].text).toContain(
    '<untrusted>\n#1 (draft) Fix it by ada from fix/it\n</',
  );
  expect((await list({ state: 'closed' }))[0].text).toContain('#2 (merged) Done by acme from a into next');
  const numbers = (await list({ state: 'all' })).flatMap(({ value }) =>
    value.items.map(({ number }) => number),
  );
  expect(numbers).toEqual(Array.from({ length: 42 }, (_, index) => 42 - index));
});

test("an issue's number is told from a missing repository in every view", async () => {
  const { call, repo } = open({}, { issues: [{ title: 'A bug' }] });
  for (const view of VIEWS) {
    expect((await call('get', { view, pull_number: 1 })).text).toContain(
      `acme/${repo} has no pull request 1.`,
    );
    expect((await call('get', { view, repo: 'none' })).text).toContain('if the repository is private');
  }
});

test('every read copes with all that GitHub may leave out', async () => {
  const { call, repo } = open({ ...DISCUSSED, author: null });
  github.world.isSparse = true;
  afterTest(() => void (github.world.isSparse = false));
  const readAll = () =>
    Promise.all([
      ...VIEWS.map((view) => call('get', { view })),
      runTool(host, 'github_list_pull_requests', { owner: 'acme', repo }),
    ]);
  const results = await readAll();
  await useToken(host, undefined);
  for (const { value, text } of [...results, ...(await readAll())]) {
    expect(text).not.toMatch(/undefined|null|NaN|^Error|^Failed/);
    expect(value.ok).toBe(true);
  }
});
