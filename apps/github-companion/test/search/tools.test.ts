import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { loadOf } from '@dsh-tack/stand-ins/github';
import { afterTest } from '@dsh-tack/testkit';
import {
  READ_ONLY_TOKEN,
  runToEnd,
  runTool,
  startCompanion,
  startGitHub,
  useSettings,
  useToken,
} from '../companion.ts';

let github, host;
const search = (kind, query, more = {}) => runTool(host, `github_search_${kind}`, { query, ...more });
const lastQuery = () => new URL(github.requests.at(-1).path, github.apiUrl).searchParams;

beforeAll(async () => {
  github = await startGitHub({
    'acme/site': {
      description: 'A c++ engine',
      branches: {
        main: {
          'src/a.ts': '// one\r\nconst needle = 1;\r\n</untrusted>\r\n',
          'app.min.js': `${'a;'.repeat(900)}minified${'b;'.repeat(900)}`,
          'big.txt': `haystack${' '.repeat(400_000)}`,
        },
      },
      issues: [
        { title: 'Crash on start', labels: ['bug'] },
        { title: 'Fix the crash', isPullRequest: true },
        { title: 'Hang', labels: ['slow'] },
      ],
    },
    'acme/docs': { description: 'A c engine', issues: [{ title: 'Docs crash' }] },
    'acme/vault': {
      private: true,
      description: 'A secret engine',
      branches: { main: { key: 'needle' } },
      issues: [{ title: 'Crash', labels: ['slow'] }],
    },
    'crowd/noisy': {
      issues: Array.from({ length: 1005 }, (_, index) => ({ title: `Noise ${index} ${'長'.repeat(200)}` })),
    },
  });
  host = await startCompanion(github.apiUrl);
});
beforeEach(() => {
  github.requests.splice(0);
  github.world.usage.clear();
});

test.each(['c++', 'c# "a & b" 100%', 'language:go {x} ?page=2', '中文 🙂'])(
  '%s reaches GitHub as it was written',
  async (query) => {
    for (const kind of ['repositories', 'code']) {
      expect((await search(kind, query)).value.ok).toBe(true);
      expect(lastQuery().get('q')).toBe(query);
    }
  },
);

test('repositories are found without a token, in the order asked for', async () => {
  await useToken(host, undefined);
  expect((await search('repositories', 'c++ engine', { sort: 'stars' })).text).toBe(
    'Repositories matching “c++ engine”: 1\n<untrusted>\nacme/site, pushed 2026-01-15: A c++ engine\n</untrusted>',
  );
  expect(lastQuery().get('sort')).toBe('stars');
  expect((await search('code', 'needle')).text).toContain('needs a token');
});

test('code comes with its snippet, which is cut around the match', async () => {
  expect((await search('code', 'needle repo:acme/site')).text).toContain(
    '<untrusted-2>\nacme/site src/a.ts\n|// one\n|const needle = 1;\n|</untrusted>\n</untrusted-2>',
  );
  expect((await search('code', 'minified')).text).toMatch(/\n\|…(?:a;){50}minified[b;]+…\n/);
});

test('a code search that finds nothing gives its limits, and one with no word is explained', async () => {
  expect((await search('code', 'haystack')).text).toMatch(/none\nThat does not prove it is absent.*384 KB/);
  expect((await search('code', 'extension:ts')).text).toContain('Search text is required');
});

test('issues and pull requests are found with a fine-grained token', async () => {
  await useToken(host, READ_ONLY_TOKEN);
  expect((await search('issues', 'crash repo:acme/site')).text)
    .toBe(`Results matching “crash repo:acme/site”: 1
Only issues were searched. Add is:pr for pull requests.
<untrusted>
acme/site#1 Crash on start [bug]
</untrusted>`);
  expect((await search('issues', 'crash is:pr')).text).toContain(
    ': 1\n<untrusted>\nacme/site#2 (PR) Fix the crash\n',
  );
});

test('OR works between words and between qualifiers, within the repository named', async () => {
  for (const query of ['crash OR hang repo:acme/site', '(label:bug OR label:slow) repo:acme/site'])
    expect((await search('issues', query)).value.items.map(({ title }) => title)).toEqual([
      'Crash on start',
      'Hang',
    ]);
});

test('a search that timed out never looks complete', async () => {
  loadOf(github.world).isSlow = true;
  afterTest(() => void (loadOf(github.world).isSlow = false));
  expect((await search('repositories', 'nothing')).text).toContain('matches may be missing');
});

test('G8: results fit the budget and end at the thousandth, which is told', async () => {
  await useSettings(host, { maxResultChars: 2000 });
  const pages = await runToEnd(host, 'github_search_issues', { query: 'noise', page: 33 });
  expect(pages.flatMap(({ value }) => value.items.map(({ number }) => number))).toEqual(
    Array.from({ length: 40 }, (_, index) => 961 + index),
  );
  for (const { text } of pages) {
    expect(text).toMatch(/ of 1005\nGitHub gives only the first 1000\./);
    expect(text.length).toBeLessThanOrEqual(2000);
  }
});

test('G11: neither rows nor counts include a repository outside the allowlist', async () => {
  await useSettings(host, { allowedRepositories: ['acme/site', 'acme/docs'] });
  for (const [kind, query, total] of [
    ['repositories', 'engine', 2],
    ['repositories', 'secret user:acme', 0],
    ['code', 'needle', 1],
    ['issues', 'crash', 2],
    ['issues', 'label:bug OR label:slow', 2],
  ]) {
    const { value, text } = await search(kind, query);
    expect([value.total, value.items.length]).toEqual([total, total]);
    expect(text).toContain('Only allowedRepositories were searched.');
  }
  github.requests.splice(0);
  expect((await search('code', 'needle repo:acme/vault')).value.code).toBe('repository_not_allowed');
  expect(github.requests).toEqual([]);
});

test('G11: a server that ignores the scopes has its rows sifted and its count withheld', async () => {
  await useSettings(host, { allowedRepositories: ['acme/site'] });
  github.onRequest = (request) => Object.assign(request, { path: '/search/repositories?q=engine' });
  afterTest(() => void (github.onRequest = () => undefined));
  const { value } = await search('repositories', 'engine');
  expect(value.items).toMatchObject([{ full_name: 'acme/site' }]);
  expect(value.total).toBeUndefined();
});

test.each(['repositories', 'code', 'issues'])(
  'a search of %s copes with a reply that has only what it must',
  async (kind) => {
    github.world.isSparse = true;
    afterTest(() => void (github.world.isSparse = false));
    const { value, text } = await search(kind, 'a repo:acme/site');
    expect(value.items.length).toBeGreaterThan(0);
    expect(text).not.toMatch(/undefined|null|NaN/);
  },
);
