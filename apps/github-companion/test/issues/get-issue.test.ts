import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { runToEnd, runTool, SITE, startCompanion, startGitHub } from '../companion.ts';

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
        { title: 'Bare', author: null, state: 'closed', isPullRequest: true },
        { title: 'Long', body: 'word '.repeat(4000), comments: LONG_THREAD },
      ],
    },
  });
  host = await startCompanion(github.apiUrl);
});
beforeEach(() => void github.requests.splice(0));

test('G1: a read shows every character of the title, the body and the comments unchanged', async () => {
  const { value, text } = await read({ issue_number: 1 });
  expect(value.posts.map(({ body }) => body)).toEqual([BODY, BODY]);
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
  expect(github.requests).toHaveLength(2);
});

test('a pull request with no text, no author and no comments is read in one request', async () => {
  const { text } = await read({ issue_number: '#2' });
  expect(text).toContain('Pull request acme/site#2, closed (completed), 0 comments');
  expect(text).toContain('Opened by ghost on 2026-01-15, with no text');
  expect(github.requests).toHaveLength(1);
});

test('a long thread is reached whole across pages, and a cut part never looks complete', async () => {
  const parts = await runToEnd(host, 'github_get_issue', { ...SITE, issue_number: 3 });
  const bodies = [];
  for (const { position, body } of parts.flatMap(({ value }) => value.posts))
    bodies[position] = (bodies[position] ?? '') + body;
  expect(bodies).toEqual(['word '.repeat(4000), ...LONG_THREAD.map(({ body }) => body)]);

  expect(parts[0].text).toMatch(
    /\nNot shown: the rest of the description and comments 1-95.*from_comment=0, offset=\d+\.$/,
  );
  for (const { text } of parts.slice(0, -1)) expect(text).toMatch(/\nNot shown: .*$/);
  expect(Math.max(...parts.map(({ text }) => text.length))).toBeLessThanOrEqual(8000);
});

test('the last comment is one call away', async () => {
  const { value } = await read({ issue_number: 3, from_comment: 95 });
  expect(value.posts).toMatchObject([{ position: 95, body: LONG_THREAD[94].body }]);
  expect(value.more).toBeUndefined();
});

test('an issue whose comments are refused is still shown, with the reason and the way on', async () => {
  github.failNext(/comments/, { secondaryLimitSeconds: 60 });
  const { value, text } = await read({ issue_number: 1 });
  expect(value.posts.map(({ body }) => body)).toEqual([BODY]);
  expect(text).toMatch(/\nWarning: The comments could not be read\. .*rate limit.*\nNot shown: comments 1-1/);
  expect((await read({ issue_number: 1, ...value.more.next })).value.posts).toMatchObject([{ position: 1 }]);
});

test('an issue of a renamed repository is shown under the new name', async () => {
  expect((await read({ repo: 'old', issue_number: 1 })).text).toContain('Issue acme/site#1');
  expect(github.requests.map(({ status }) => status === 301)).toEqual([true, false, false]);
});

test('a missing issue is told from a missing repository', async () => {
  expect((await read({ issue_number: 99 })).text).toBe(
    'Failed (404): acme/site has no issue 99. Check the number.',
  );
  expect((await read({ repo: 'sight', issue_number: 1 })).text).toContain('if the repository is private');
});
