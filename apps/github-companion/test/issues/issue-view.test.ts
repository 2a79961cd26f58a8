import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { Allowlist } from '../../src/api/allowlist.ts';
import { renderIssue, viewIssue } from '../../src/issues/issue-view.ts';
import { isFirstRead } from '../../src/issues/thread.ts';

const piece = fc.constantFrom('\n', 'word ', '</untrusted>', '😭'.repeat(400), 'x'.repeat(999));
const body = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));

function view(bodies, range, budget, crowd) {
  const total_comments = bodies.length - 1;
  const posts = bodies.map((text, position) => ({
    position,
    author: 'a',
    created_at: '',
    body: text,
    offset: 0,
  }));
  const from = range.from_comment ?? 0;
  const names = Array.from({ length: crowd }, () => 'n'.repeat(50));
  const reading = {
    issue: {
      owner: 'a',
      repo: 'b',
      number: 1,
      title: 'T'.repeat(256),
      state: 'open',
      labels: names,
      assignees: [],
      total_comments,
    },
    thread: {
      posts: posts.slice(from, from + 31),
      newest: isFirstRead(range) ? posts.slice(1).slice(-5) : [],
      total_comments,
    },
    relatives: names.map((title, number) => ({
      relation: 'Sub-issue',
      repository: 'a/c',
      number,
      title,
      state: 'open',
    })),
    warnings: [],
  };
  return viewIssue(reading, range, new Allowlist([]), budget);
}

test('every part fits, the first holds the last comment, and the continuations give every post once and whole', async () => {
  await fc.assert(
    fc.property(
      fc.array(body, { minLength: 1, maxLength: 40, size: 'max' }),
      fc.integer({ min: 2000, max: 9000 }),
      fc.constantFrom(0, 100),
      (bodies, budget, crowd) => {
        const read = [];
        expect(view(bodies, {}, budget, crowd).posts.at(-1).position).toBe(bodies.length - 1);
        for (let next = {}; next;) {
          const part = view(bodies, next, budget, crowd);
          expect(renderIssue(part).length).toBeLessThanOrEqual(budget);
          for (const post of part.posts.filter(({ is_preview }) => !is_preview)) {
            expect(read[post.position]?.length).toBe(post.offset || undefined);
            read[post.position] = (read[post.position] ?? '') + post.body;
          }
          next = part.more?.next;
        }
        expect(read).toEqual(bodies);
      },
    ),
  );
});
