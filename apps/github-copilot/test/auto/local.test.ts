import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { assessLocally } from '../../src/auto/assessment/local.ts';

const read = (name) =>
  readFileSync(new URL(`prompts-${name}.txt`, import.meta.url), 'utf8')
    .split('\n')
    .flatMap((line) => {
      const [, label, text] = /^(\w+) (.*)$/.exec(line) ?? [];
      return label ? [{ label, text: text.replaceAll('\\n', '\n') }] : [];
    });
const demandOf = (text) => assessLocally({ text, hasImages: false }).demand;
const heldOut = read('held-out');
const all = [...read('development'), ...heldOut];
const labelled = (wanted, prompts = all) =>
  prompts.filter(({ label }) => label === wanted).map(({ text }) => text);
const tally = (texts) =>
  Object.fromEntries([...Map.groupBy(texts, demandOf)].map(([demand, { length }]) => [demand, length]));

test('of over 200 model-labelled prompts, only simple ones are called simple', () => {
  expect(new Set(all.map(({ text }) => text)).size).toBeGreaterThan(200);
  expect(all.filter(({ label, text }) => label !== 'simple' && demandOf(text) === 'simple')).toEqual([]);
});

test('the held-out prompts fare as the docs say', () => {
  expect(['simple', 'routine', 'complex'].map((label) => tally(labelled(label, heldOut)))).toEqual([
    { simple: 12, unknown: 6 },
    { routine: 13, unknown: 13 },
    { complex: 7, unknown: 66, routine: 1 },
  ]);
});

test('no task becomes simple beside a simple prompt', () => {
  // Bare numbers would join a sum.
  const tasks = labelled('complex').filter((text) => text.length > 4);
  const joined = labelled('simple').flatMap((easy) =>
    tasks.flatMap((task) => [' ', ', ', '\n', '。'].flatMap((gap) => [easy + gap + task, task + gap + easy])),
  );
  expect(joined.filter((text) => demandOf(text) === 'simple')).toEqual([]);
});

test.each(['1-3', '1+2+4', '1加3', '请 1-4', '2/3 please', '1920x1080', '2027-01-15'])(
  '%s may answer a question about any amount of work, and is no sum',
  (text) => {
    expect(demandOf(text)).toBe('unknown');
  },
);

test('case, spacing, full-width forms and invisible characters change nothing', async () => {
  const fullWidth = (text) =>
    text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));
  const typed = fc.constantFrom(
    (text) => text.toUpperCase(),
    (text) => `\ufeff  ${text.replaceAll(' ', '\u00a0 ')}\r\n`,
    fullWidth,
  );
  await fc.assert(
    fc.property(fc.constantFrom(...all), typed, ({ text }, retype) => {
      expect(demandOf(retype(text))).toBe(demandOf(text));
    }),
  );
});

test('an image, an empty prompt and a huge one are never simple', () => {
  expect(assessLocally({ text: 'hi', hasImages: true }).demand).toBe('unknown');
  expect(demandOf('')).toBe('unknown');
  expect(demandOf('hi '.repeat(1e6))).toBe('complex');
});
