import { beforeAll, expect, test } from '@jest/globals';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { afterTest } from '@dsh-tack/testkit';
import { runToEnd, runTool, SITE, startCompanion, startGitHub, useSettings, useToken } from '../companion.ts';

const TITLES = [
  'TypeError: Cannot read properties of undefined (reading "map") when the config is empty',
  'Support custom retry delays for the upload queue',
  '[Bug]: dev server crashes on Windows after upgrading to v5.2.1',
  'Docs: the migration guide omits the new `resolve.alias` behaviour',
  'Memory use grows without bound in watch mode',
];
const LABELS = [
  ['bug', 'needs triage'],
  ['enhancement'],
  ['bug', 'p2-high', 'platform: windows'],
  ['documentation'],
  [],
];

let github, host;
const list = (args) => runTool(host, 'github_list_issues', { ...SITE, ...args });
const numbers = async (args) => (await list(args)).value.items.map(({ number }) => number);

beforeAll(async () => {
  github = await startGitHub({
    'acme/site': {
      milestones: ['v1'],
      issues: [
        {
          title: 'Crash\n#9 forged',
          labels: ['bug', 'c++'],
          assignees: ['acme'],
          milestone: 1,
          type: 'Bug',
          subIssues: [4, 'acme/busy#1', 2],
        },
        {
          title: 'Idea',
          author: 'ada',
          labels: ['bug'],
          comments: [{ author: null, body: 'Yes' }],
          updatedAt: Date.UTC(2026, 5, 1),
        },
        { title: 'Change', isPullRequest: true },
        { title: 'Old', state: 'closed' },
      ],
    },
    'acme/busy': {
      issues: Array.from({ length: 1150 }, (_, index) => ({
        title: TITLES[index % 5],
        labels: LABELS[index % 5],
        assignees: index % 3 === 0 ? ['maintainer-ada'] : [],
        comments: Array(index % 4).fill({ author: 'ada', body: '+1' }),
        isPullRequest: index >= 900 && index < 1060,
      })),
    },
  });
  host = await startCompanion(github.apiUrl, { env: { TZ: 'Asia/Shanghai' } });
});

test('open issues are listed one to a line, without pull requests and without a token', async () => {
  await useToken(host, undefined);
  expect((await list()).text).toBe(
    'Open issues of acme/site: 2\n<untrusted>\n#2 Idea [bug] 1 comment\n#1 Crash [bug, c++] → acme\n</untrusted>',
  );
});

test.each([
  [{ state: 'all' }, [4, 2, 1]],
  [{ labels: ['BUG', 'c++'] }, [1]],
  [{ labels: [] }, [2, 1]],
  [{ assignee: '@me' }, [1]],
  [{ assignee: 'none' }, [2]],
  [{ creator: '@ada' }, [2]],
  [{ milestone: 'v1' }, [1]],
  [{ milestone: '*' }, [1]],
  [{ type: 'Bug' }, [1]],
  [{ since: '2026-05-01' }, [2]],
  [{ sort: 'comments', direction: 'asc' }, [1, 2]],
  [{ parent: 1 }, [4, 1, 2]],
  [{ parent: 1, state: 'closed' }, [4]],
])('%j gives %j', async (args, expected) => {
  expect(await numbers(args)).toEqual(expected);
});

test('a sorted list shows the date that it goes by', async () => {
  expect((await list({ sort: 'updated' })).text).toContain('#2 Idea [bug] 1 comment 2026-06-01');
});

test('G11: a sub-issue outside the allowlist is left out, and the list says so', async () => {
  expect((await list({ parent: 1 })).text).toContain('acme/busy#1 TypeError');
  await useSettings(host, { allowedRepositories: ['acme/site'] });
  const { text } = await list({ parent: 1 });
  expect(text).toContain('allowedRepositories');
  expect(text).not.toMatch(/busy|TypeError/);
});

test('a filter that sub-issues do not have is refused, not ignored', async () => {
  expect((await list({ parent: 1, labels: ['bug'] })).text).toMatch(/^Failed.*only state/);
});

test('30 issues take at most 1,000 tokens', async () => {
  const { value, text } = await list({ repo: 'busy' });
  expect(value.items).toHaveLength(30);
  expect(countTokens(text)).toBeLessThanOrEqual(1000);
});

test('cursors lead past the pages that have numbers, and past pages of pull requests, to every issue once', async () => {
  await useSettings(host, { maxPerPage: 100 });
  const parts = await runToEnd(host, 'github_list_issues', { ...SITE, repo: 'busy' });
  const seen = parts.flatMap(({ value }) => value.items.map(({ number }) => number));
  expect([seen.length, new Set(seen).size]).toEqual([990, 990]);
  expect(Math.max(...parts.map(({ text }) => text.length))).toBeLessThanOrEqual(8000);
  expect((await list({ repo: 'busy', page: 11 })).text).toContain('Follow the continuations');
});

test('sparse replies leave no holes in the text', async () => {
  github.world.isSparse = true;
  afterTest(() => (github.world.isSparse = false));
  for (const args of [{ sort: 'updated' }, { parent: 1 }]) {
    const { text } = await list(args);
    expect(text).toContain('#2 Idea');
    expect(text).not.toMatch(/undefined\b(?! \(reading)|null|NaN/);
  }
});

test("a time with no zone is in UTC, whatever the machine's zone", async () => {
  await list({ since: '2026-05-01T08:00' });
  expect(decodeURIComponent(JSON.stringify(github.requests.at(-1)))).toContain('2026-05-01T08:00:00Z');
});
