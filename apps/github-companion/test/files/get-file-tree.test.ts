import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { afterTest } from '@dsh-tack/testkit';
import { Tree } from '../../src/files/tree.ts';
import { renderTree, viewTree } from '../../src/files/tree-view.ts';
import { connectTo, runToEnd, runTool, SITE, startCompanion, startGitHub, useToken } from '../companion.ts';

const MANY = Object.fromEntries(
  Array.from({ length: 1500 }, (_, index) => [`part${index % 30}/deep/module-${index}.ts`, '']),
);

let github, host;
const list = (args) => runTool(host, 'github_get_file_tree', { ...SITE, ...args });

beforeAll(async () => {
  github = await startGitHub({
    'acme/site': {
      defaultBranch: 'trunk',
      branches: {
        trunk: {
          'README.md': '',
          'GUIDE.md': { link: 'docs/my guide.md' },
          'docs/my guide.md': '',
          'docs/api/index.md': '',
          'ship.sh': { executable: '' },
          theme: { submodule: 'https://example.com/theme.git', commit: 'c'.repeat(40) },
        },
        'fix/docs': { 'docs/api/new.md': '' },
      },
    },
    'acme/large': { branches: { main: MANY } },
    'acme/huge': { branches: { main: MANY }, treeLimit: 100 },
    'acme/empty': {},
  });
  host = await startCompanion(github.apiUrl);
});
beforeEach(() => void github.requests.splice(0));

test.each([false, true])(
  'one anonymous request gives a line for each folder (sparse: %s)',
  async (isSparse) => {
    await useToken(host, undefined);
    github.world.isSparse = isSparse;
    afterTest(() => void (github.world.isSparse = false));
    expect((await list({})).text.split('\n')).toEqual([
      'Files of acme/site at HEAD, by folder (* is executable):',
      '<untrusted>',
      '/: GUIDE.md(link) README.md docs/ ship.sh* theme(submodule)',
      'docs/: api/ "my guide.md"',
      'docs/api/: index.md',
      '</untrusted>',
    ]);
    expect(github.requests).toHaveLength(1);
  },
);

test('a path, a depth and a URL whose branch has slashes narrow it', async () => {
  const paths = async (args) => (await list(args)).value.entries.map(({ path }) => path);
  expect(await paths({ path: '/docs/', depth: 1, ref: '' })).toEqual(['docs/api', 'docs/my guide.md']);
  expect(await paths({ repo: `${github.server.url}/acme/site/tree/fix/docs/docs/api` })).toEqual([
    'docs/api/index.md',
    'docs/api/new.md',
  ]);
  expect(await paths({ repo: `${github.server.url}/acme/site/tree/fix/docs` })).toContain('README.md');
});

test.each(['large', 'huge'])(
  'the parts of the %s tree hold each file once, within the budget',
  async (repo) => {
    const parts = await runToEnd(host, 'github_get_file_tree', { ...SITE, repo });
    const files = parts.flatMap(({ value }) => value.entries).filter(({ type }) => type === 'file');
    expect(files.map(({ path }) => path).sort()).toEqual(Object.keys(MANY).sort());
    expect(Math.max(...parts.map(({ text }) => text.length))).toBeLessThanOrEqual(8000);
    expect(parts[0].text).toMatch(/Not shown: the rest of the tree\. Continue with after="part/);
    expect(github.requests.length).toBeLessThanOrEqual(parts.length * (repo === 'large' ? 1 : 24));
  },
);

test('continuing reaches every entry of any tree once', async () => {
  const client = connectTo(github);
  const name = fc.constantFrom('a', 'a-b', 'a.b', 'B', 'é', 'x y');
  const paths = fc.array(fc.array(name, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 15 });
  await fc.assert(
    fc.asyncProperty(paths, fc.integer({ min: 170, max: 260 }), async (steps, budget) => {
      const repo = `tree${github.world.repositories.length}`;
      const main = Object.fromEntries(steps.map((path) => [path.join('/'), '']));
      const { git } = github.world.addRepository(`acme/${repo}`, { branches: { main } });
      const tree = await Tree.read({ ...SITE, repo }, 'main', client);
      const seen = [];
      for (let next = {}; next;) {
        const view = await viewTree('Files', tree, { path: '', depth: Infinity, ...next }, budget);
        expect(renderTree(view).length).toBeLessThanOrEqual(budget);
        seen.push(...view.entries.map(({ path }) => path));
        next = view.more?.next;
      }
      expect(seen.sort()).toEqual(
        [...git.objects.walk(git.resolve('main').tree)].map(([path]) => path).sort(),
      );
    }),
    { numRuns: 40 },
  );
});

test.each([
  [{ repo: 'empty' }, 'acme/empty has no commits. Files: none'],
  [{ ref: 'main' }, 'no branch, tag or commit "main". Its default branch is trunk.'],
  [{ ref: 'main', path: 'docs' }, 'Its default branch is trunk.'],
  [{ path: 'docs', after: 'ship.sh' }, 'after is not below docs'],
  [{ path: 'Docs' }, 'acme/site has no "Docs"'],
  [{ path: 'README.md' }, 'README.md is not a folder'],
  [{ repo: 'sight', ref: 'main', path: 'docs' }, 'the token needs access to it'],
])('%j says what is wrong', async (args, words) => {
  expect((await list(args)).text).toContain(words);
});
