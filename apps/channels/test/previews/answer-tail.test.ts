import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { AnswerTail } from '../../src/previews/answer-tail.ts';
import { renderMarkdown } from '../../src/rendering/markdown.ts';

function tailOf(...deltas) {
  const tail = new AnswerTail();
  for (const delta of deltas) tail.add(delta);
  return tail;
}

test('a finished message stays until the next one begins', () => {
  const tail = tailOf('```\n', 'long\n'.repeat(1000));
  tail.finish();
  expect(tail.markdown).toContain('long');
  tail.add('next');
  expect(tail.markdown).toBe('next');
});

test('a cut inside a code block leaves it code, and a cut after it does not', () => {
  const tail = tailOf('Intro\n````py\n```\n', ...Array(2000).fill('# a comment\n'));
  expect(renderMarkdown(tail.markdown).spans).toMatchObject([{ style: 'codeBlock', detail: 'py' }]);
  tail.add(`\`\`\`\`\n${'words\n'.repeat(1000)}**end**`);
  expect(renderMarkdown(tail.markdown).spans).toMatchObject([{ style: 'bold' }]);
});

test('however long the answer, its tail is short, well-formed and ends with the newest words', async () => {
  const delta = fc.tuple(
    fc.constantFrom('a', '😀', '\n', '`', 'word ', '~~~\n'),
    fc.integer({ min: 1, max: 5000 }),
  );
  await fc.assert(
    fc.property(fc.array(delta), (runs) => {
      const deltas = runs.map(([unit, count]) => unit.repeat(count));
      const { markdown } = tailOf(...deltas);
      expect(markdown.length).toBeLessThan(4000);
      expect(markdown.isWellFormed()).toBe(true);
      expect(markdown.endsWith(deltas.join('').slice(-1000))).toBe(true);
    }),
  );
});
