import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { afterTest } from '@dsh-tack/testkit';
import {
  runToEnd,
  runTool,
  SITE,
  startCompanion,
  READ_ONLY_TOKEN,
  startGitHub,
  TOKEN,
  useSettings,
  useToken,
} from '../companion.ts';

const BODY = [
  '- [ ] one',
  '- [ ] two',
  'gives Map<string, Job> when n < max && "on"',
  '> quoted',
  '<!-- a comment -->',
  '```html\n<style>a > b {}</style>\n```',
].join('\r\n');
const LONG_THREAD = Array.from({ length: 95 }, (_, index) => ({
  author: 'visitor',
  body: `Reply ${index + 1}\n`.repeat(index === 40 ? 3000 : 5),
}));

let github, host;
const read = (args) => runTool(host, 'github_get_issue', { ...SITE, ...args });

beforeAll(async () => {
  github = await startGitHub({
    'acme/site': {
      formerNames: ['acme/old'],
      milestones: ['v1'],
      issues: [
        {
          title: 'Map<K, V> & "quotes"',
          body: BODY,
          labels: ['bug'],
          assignees: ['acme'],
          milestone: 1,
          comments: [{ author: 'visitor', body: BODY }],
        },
        { title: 'Bare', author: null, state: 'closed' },
        { title: 'Long', body: 'word '.repeat(4000), comments: LONG_THREAD },
        {
          title: 'Epic',
          type: 'Feature',
          subIssues: [2, 'acme/vault#2'],
          linkedPulls: [5],
          comments: [{ author: 'x', body: 'Buy', hiddenAs: 'spam' }],
        },
        { title: 'The fix', isPullRequest: true, state: 'closed', mergedAt: 1 },
      ],
    },
    'acme/vault': {
      issues: [{ title: 'Secret plan', subIssues: ['acme/site#4'] }, { title: 'Secret step' }],
    },
    'acme/inner': {
      private: true,
      issues: [
        { title: 'Task', linkedPulls: [2] },
        { title: 'Fix', isPullRequest: true },
      ],
    },
  });
  host = await startCompanion(github.apiUrl);
});
beforeEach(() => void github.requests.splice(0));

const WAYS = [
  ['a token', TOKEN],
  ['no token', undefined],
];

test.each(WAYS)(
  'G1: with %s, a read shows every character of the title, the body and the comments',
  async (_, token) => {
    await useToken(host, token);
    const { text } = await read({ issue_number: 1 });
    expect(text).toBe(`Issue acme/site#1, open, 1 comment
${github.server.url}/acme/site/issues/1
<untrusted>
Title: Map<K, V> & "quotes"
Labels: bug
Assignees: acme
Milestone: v1
</untrusted>
Opened by acme (owner) on 2026-01-15
<untrusted>
${BODY}
</untrusted>
Comment 1 by visitor on 2026-01-15
<untrusted>
${BODY}
</untrusted>`);
    expect(github.requests).toHaveLength(token ? 1 : 2);
  },
);

test.each(WAYS)(
  'with %s, a long thread shows its newest comments, and is reached whole and once',
  async (_, token) => {
    await useToken(host, token);
    const parts = await runToEnd(host, 'github_get_issue', { ...SITE, issue_number: 3 });
    const bodies = [];
    for (const { position, body } of parts.flatMap(({ value }) => value.posts))
      bodies[position] = (bodies[position] ?? '') + body;
    expect(bodies).toEqual(['word '.repeat(4000), ...LONG_THREAD.map(({ body }) => body)]);

    expect(parts[0].text).toMatch(
      /Reply 95\n\n<\/untrusted>\nNot shown: the rest of the description and comments 1-90\. .*to_comment=90\.$/,
    );
    for (const { text } of parts.slice(0, -1)) expect(text).toMatch(/\nNot shown: .*$/);
    expect(Math.max(...parts.map(({ text }) => text.length))).toBeLessThanOrEqual(8000);
  },
);

test('any comment is one call away, and one past the end is refused', async () => {
  const { value } = await read({ issue_number: 3, from_comment: 50, to_comment: 50 });
  expect(value.posts).toMatchObject([{ position: 50, body: LONG_THREAD[49].body }]);
  expect(value.more).toBeUndefined();
  expect((await read({ issue_number: 3, from_comment: 96 })).text).toContain('no comment in that range');
});

test.each(WAYS)('with %s, the type, the parent and the sub-issues are shown', async (_, token) => {
  await useToken(host, token);
  const { text } = await read({ issue_number: 4 });
  expect(text).toContain('1 of 2 sub-issues done');
  expect(text).toContain('Type: Feature\nParent: acme/vault#1 (open) Secret plan\n');
  expect(text).toContain('Sub-issue: #2 (closed) Bare\nSub-issue: acme/vault#2 (open) Secret step\n');
});

test('linked pull requests and hidden comments come in the same one request', async () => {
  const { text } = await read({ issue_number: 4 });
  expect(text).toMatch(/Linked pull request: #5 \(merged\) The fix.*\(hidden as spam\)/s);
  expect(github.requests).toHaveLength(1);
});

test.each(WAYS)('G11: with %s, relatives outside the allowlist are left out', async (_, token) => {
  await useToken(host, token);
  await useSettings(host, { allowedRepositories: ['acme/site'] });
  const result = await read({ issue_number: 4 });
  expect(result.text).toMatch(/Sub-issue: #2.*allowedRepositories/s);
  expect(JSON.stringify(result)).not.toMatch(/vault|Secret/);
});

test('a token that cannot see pull requests gets the issue, and is told what may be missing', async () => {
  await useToken(host, READ_ONLY_TOKEN);
  expect((await read({ repo: 'inner', issue_number: 1 })).text).toMatch(/Title: Task.*may be missing/s);
  expect(github.requests).toHaveLength(1);
});

test('a server that lacks recent fields is asked for them once', async () => {
  await useSettings(host, { maxRetries: 0 });
  github.world.missingFields = [
    'Issue.issueType',
    'Issue.parent',
    'Issue.subIssues',
    'Issue.subIssuesSummary',
  ];
  afterTest(() => (github.world.missingFields = []));
  await read({ issue_number: 4 });
  expect((await read({ issue_number: 4 })).text).toContain('Title: Epic\nLinked pull request: #5');
  expect(github.requests).toHaveLength(3);
});

test.each(WAYS)(
  "with %s, a pull request's number gives its conversation and names the tool for the rest",
  async (_, token) => {
    await useToken(host, token);
    expect((await read({ issue_number: '#5' })).text).toMatch(
      /^Pull request acme\/site#5, merged.*github_get_pull_request/s,
    );
    expect(github.requests).toHaveLength(1);
  },
);

test('an issue whose comments are refused is still shown, with the reason and the way on', async () => {
  await useToken(host, undefined);
  github.failNext(/comments/, { secondaryLimitSeconds: 60 });
  const { value, text } = await read({ issue_number: 1 });
  expect(value.posts.map(({ body }) => body)).toEqual([BODY]);
  expect(text).toMatch(/\nWarning: The comments could not be read\. .*rate limit.*\nNot shown: comment 1\./);
  expect((await read({ issue_number: 1, ...value.more.next })).value.posts).toMatchObject([{ position: 1 }]);
});

test.each(WAYS)(
  'with %s, a renamed repository is followed, and a missing issue is told from a missing repository',
  async (_, token) => {
    await useToken(host, token);
    expect((await read({ repo: 'old', issue_number: 1 })).text).toContain('Issue acme/site#1');
    expect((await read({ issue_number: 99 })).text).toBe(
      'Failed (404): acme/site has no issue 99. Check the number.',
    );
    expect((await read({ repo: 'sight', issue_number: 1 })).text).toMatch(/private.*token/);
  },
);

test.each(WAYS)('with %s, sparse replies leave no holes in the text', async (_, token) => {
  await useToken(host, token);
  github.world.isSparse = true;
  afterTest(() => (github.world.isSparse = false));
  const { text } = await read({ issue_number: 4 });
  expect(text).toContain('Opened by ghost');
  expect(text).not.toMatch(/undefined|null|NaN/);
});
