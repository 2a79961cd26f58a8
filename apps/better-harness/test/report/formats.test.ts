import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { chartsOf } from '../../src/report/charts.ts';
import { textIn } from '../../src/report/formats.ts';
import { summaryOf } from '../../src/report/summary.ts';
import { WORDS } from '../../src/report/words/index.ts';
import { day, sampleReview } from './sample.ts';

const PIECES = [
  ...[
    '<script>',
    '</code>',
    '<img src=x onerror=y>',
    '" x="',
    '<!--',
    '&lt;',
    '`',
    '``',
    '|',
    '\\',
    '\\|',
    ' ',
    'a',
  ],
  ...[
    '[a](b)',
    '![a](b)',
    'https://example.com',
    'www.example.com',
    'a@example.com',
    '**',
    '_',
    '~~',
    '    ',
  ],
  ...['\n', '\n\n', '\r', '# ', '- ', '1. ', '> ', '---', '===', '\u001B[2J', '\u009B', '\u202E'],
];
const hostile = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((pieces) => `${pieces.join('')}x`);
const ACTED_ON = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;

/** The tags with the names of their attributes, less those that a report's own text may hold. */
const skeleton = (html) =>
  html
    .replace(/<\/?(code|br)>/g, '')
    .match(/<[^>]*>/g)
    .map((tag) => tag.replace(/"[^"]*"/g, ''));

describe('hostile names stay text', () => {
  const markdown = new MarkdownIt({ html: true, linkify: true });
  test.each([
    ['HTML', (review) => textIn('html', review, 'en')],
    ['Markdown', (review) => markdown.render(textIn('markdown', review, 'en'))],
  ])('in %s', async (_name, render) => {
    const plain = skeleton(render(sampleReview()));
    await fc.assert(
      fc.property(hostile, (name) => {
        const html = render(sampleReview(name));
        expect(skeleton(html)).toEqual(plain);
        expect(html).not.toMatch(ACTED_ON);
      }),
      { numRuns: 200 },
    );
  });

  test('in the terminal and in JSON', async () => {
    const summary = (review) => summaryOf(review, 'en', { maxFindings: 5, inFull: true });
    await fc.assert(
      fc.property(hostile, (name) => {
        const review = sampleReview(name);
        const json = textIn('json', review, 'en');
        expect(summary(review) + json).not.toMatch(ACTED_ON);
        expect(summary(review).split('\n')).toHaveLength(summary(sampleReview()).split('\n').length);
        expect(JSON.parse(json)).toEqual(review);
      }),
    );
  });
});

test.each(['html', 'markdown'])('%s has each part of a finding, and shows unknown as unknown', (format) => {
  const text = textIn(format, sampleReview(), 'en').replace(/<\/?code>|`/g, '');
  for (const phrase of [
    '3 of 8 turns',
    'GitHub Copilot CLI shop line 12',
    'shop:4',
    'Run shop',
    'How to verify',
    '≥ 9,000',
    '≥ 3',
    'Learning capture',
    'Cursor records no outcomes.',
    '2 × A line is damaged',
    'Being configured does not mean being used.',
  ]) {
    expect(text).toContain(phrase);
  }
  expect(text.replace(/<[^>]*>|[|\s]/g, '')).toContain('Cursor2420UnknownUnknownUnknown');
});

test('the summary stops at the top findings', () => {
  const summary = summaryOf(sampleReview(), 'en', { maxFindings: 2 });
  expect(summary).toContain('[Medium] About `shop` (3 of 8 turns)');
  expect(summary).not.toContain('[Low]');
  expect(summary).toContain('and 1 more');
});

test('a timeline of any period has a bounded number of columns, and loses no call', async () => {
  const date = fc
    .integer({ min: 0, max: 30_000 })
    .map((days) => new Date(days * 86_400_000).toISOString().slice(0, 10));
  await fc.assert(
    fc.property(fc.uniqueArray(date, { minLength: 1 }), (dates) => {
      const { sessions } = sampleReview(
        'shop',
        dates.sort().map((each) => day(each)),
      );
      const { columns } = chartsOf(sessions, WORDS.en).timelines[1];
      expect(columns.length).toBeLessThanOrEqual(62);
      expect(columns.flat().reduce((sum, calls) => sum + calls)).toBe(10 * dates.length);
    }),
  );
});
