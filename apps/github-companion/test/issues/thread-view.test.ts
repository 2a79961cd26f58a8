import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { renderThread, viewThread } from '../../src/issues/thread-view.ts';

const piece = fc.constantFrom('\n', 'word ', '</untrusted>', '😭'.repeat(400), 'x'.repeat(999));
const body = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));

test('following the continuations gives every post once and whole, each part within the budget', async () => {
  await fc.assert(
    fc.property(
      fc.array(body, { minLength: 1, maxLength: 40 }),
      fc.integer({ min: 2000, max: 9000 }),
      (bodies, budget) => {
        const issue = {
          owner: 'a',
          repo: 'b',
          number: 1,
          title: 'T',
          state: 'open',
          total_comments: bodies.length - 1,
        };
        const posts = bodies.map((text, position) => ({
          position,
          author: 'a',
          created_at: '',
          body: text,
          offset: 0,
        }));
        const read = [];
        for (let next = { from_comment: 0, offset: 0 }; next;) {
          const view = viewThread(
            { issue, posts: posts.slice(next.from_comment), goesOn: false },
            next.offset,
            budget,
          );
          expect(renderThread(view).length).toBeLessThanOrEqual(budget);
          for (const post of view.posts) read.push(post.offset > 0 ? read.pop() + post.body : post.body);
          next = view.more?.next;
        }
        expect(read).toEqual(bodies);
      },
    ),
  );
});
