import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { piecesOf } from '../../../src/client/transcript/pieces.ts';

const LONG = `${'word '.repeat(200)}\n`;
const BLOCKS = [
  LONG,
  '## Heading\n',
  `\`\`\`js\n${LONG}\nlet a;\n\`\`\`\n`,
  `\`\`\`\`md\n\`\`\`\n${LONG}\ninner\n\`\`\`\n\nmore\n\`\`\`\`\n`,
  `~~~\n${LONG}\n- no list\n~~~\n`,
  `$$\n${LONG}\nx\n$$\n`,
  `\\[\n${LONG}\nx\n\\]\n`,
  `1. ${LONG}\n   more\n\n1. second\n`,
  `- \`\`\`\n  ${LONG}\n  code\n  \`\`\`\n`,
  `| a |\n|---|\n| ${LONG}| b |\n`,
  'Use ```inline``` or $$x$$.\n',
];
const blocks = fc.array(fc.constantFrom(...BLOCKS), { minLength: 1, maxLength: 12 });

test.each(['\n', '\r\n'])('no block is cut in two, and nothing is lost, with %j', (newline) =>
  fc.assert(
    fc.property(blocks, (chosen) => {
      const spelled = chosen.map((block) => block.replaceAll('\n', newline));
      const pieces = piecesOf(spelled.join(newline));
      expect(pieces.join('')).toBe(spelled.join(newline));
      for (const block of spelled) expect(pieces.some((piece) => piece.includes(block))).toBe(true);
    }),
  ),
);

test('a growing text keeps its earlier pieces', () =>
  fc.assert(
    fc.property(blocks, fc.nat(), (chosen, length) => {
      const whole = chosen.join('\n');
      const finished = piecesOf(whole.slice(0, length % whole.length)).slice(0, -1);
      expect(piecesOf(whole).slice(0, finished.length)).toEqual(finished);
    }),
  ));

test('long prose and long lists come in short pieces', () => {
  for (const line of ['A paragraph.\n\n', '- an item\n', '7. an item\n']) {
    expect(Math.max(...piecesOf(line.repeat(2000)).map(({ length }) => length))).toBeLessThan(1000);
  }
});

test('a text that defines a link or a footnote stays whole', () => {
  expect(piecesOf(`See[^1].\n\n${LONG}\n${LONG}\n[^1]: Here.\n`)).toHaveLength(1);
});
