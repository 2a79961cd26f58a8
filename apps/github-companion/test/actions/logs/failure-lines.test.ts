import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { failedLog } from '@dsh-tack/stand-ins/github';
import { failureLines } from '../../../src/actions/logs/failure-lines.ts';
import { logLines } from '../../../src/actions/logs/log-lines.ts';
import { OUTPUTS } from './outputs.ts';

const filler = (word) => Array.from({ length: 300 }, (_, index) => `${word} ${index}`).join('\n');
const linesOf = (log, startedAt?) => failureLines(logLines([Buffer.from(log)]), startedAt);
const textOf = (lines) => lines.map(({ text }) => text).join('\n');
const at = (second, ...lines) =>
  lines.map((line) => `2026-01-15T09:00:${second}.1234567Z ${line}\n`).join('');
const EXIT = '##[error]Process completed with exit code 1.';

test.each(Object.entries(OUTPUTS))('finds the failure of %s in the middle of a step', async (_name, tool) => {
  const output = [tool.summary, filler('setting up'), tool.output, filler('coverage')].join('\n');
  const chosen = textOf((await linesOf(failedLog('make test', output))).slice(0, 50));

  for (const text of [...tool.needed, 'exit code 1']) expect(chosen).toContain(text);
  for (const text of [...(tool.unwanted ?? []), '\x1b', '2026-01-15', 'Post job', 'shell: '])
    expect(chosen).not.toContain(text);
});

test('gives the last lines of a step that names no error', async () => {
  const chosen = await linesOf(failedLog('./check', `${filler('step')}\nschema.sql is out of date`));
  expect(textOf(chosen.slice(0, 2))).toBe(`${EXIT}\nschema.sql is out of date`);
});

test('passes over a step that was allowed to fail, and over one that failed as a result', async () => {
  const step = (from, to, said) => at(from, '##[group]Run x', '##[endgroup]') + at(to, said, EXIT);
  const log =
    step(10, 15, 'error: optional') + step(15, 20, 'error: real') + step(20, 20, 'error: no report');
  expect(textOf(await linesOf(log, '2026-01-15T01:00:15.000-08:00'))).toBe(`${EXIT}\nerror: real`);
});

test('shows where a job was when it was stopped', async () => {
  const log = at(
    10,
    '##[group]Run x',
    '##[endgroup]',
    'waiting for the database',
    '##[error]The operation was canceled.',
  );
  expect(textOf(await linesOf(log))).toContain('waiting for the database');
});

test('gives the end of a log that has no mark and no clue', async () => {
  const log = at(10, '##[group]Run x', '##[endgroup]', 'linking', 'Post job cleanup.', 'git version');
  expect(textOf(await linesOf(log))).toBe('linking');
});

test('keeps the first failures and the totals out of thousands', async () => {
  const failures = Array.from({ length: 5000 }, (_, index) => `● case ${index}\n  Expected: ${index}`);
  const chosen = await linesOf(failedLog('jest', `${failures.join('\n')}\nTests: 5000 failed`));
  expect(chosen.length).toBeLessThan(250);
  expect(textOf(chosen.slice(0, 10))).toMatch(/● case 0\n {2}Expected: 0.*5000 failed/s);
});

test('reads the same lines however the bytes are split', async () => {
  const bytes = Buffer.from(`\uFEFF${at(10, '\x1b[31m错误\x1b[0m 🙂\r', '10%\r100%', '')}no stamp`);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: bytes.length }), async (size) => {
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
        bytes.subarray(index * size, (index + 1) * size),
      );
      expect(textOf((await Array.fromAsync(logLines(chunks))).flat())).toBe('错误 🙂\n100%\n\nno stamp');
    }),
  );
});

test('holds only the start of a line without end', async () => {
  const chunks = [...Array(200).fill(Buffer.alloc(65_536, 'a')), Buffer.from('\nnext')];
  const lines = (await Array.fromAsync(logLines(chunks))).flat();
  expect(lines.map(({ text }) => text.length)).toEqual([4000, 4]);
});

test('shows a repeated report once, and two faults with one heading twice', async () => {
  const report = '● adds tax\nExpected: 119\nReceived: 107\nat a.js:1\nat b.js:2\nPASS c.js';
  const faults = [1, 2].map((line) => `error[E0308]: mismatched types\n --> src/lib.rs:${line}:1`);
  const chosen = textOf(await linesOf(failedLog('make', [report, report, ...faults].join('\n'))));
  expect(chosen.match(/adds tax|lib\.rs:\d/g).sort()).toEqual(['adds tax', 'lib.rs:1', 'lib.rs:2']);
});

test('other work runs between chunks that have all arrived', async () => {
  const order = [];
  setImmediate(() => order.push('other'));
  for await (const [line] of logLines([Buffer.from('one\n'), Buffer.from('two\n')])) order.push(line.text);
  expect(order).toEqual(['one', 'other', 'two']);
});
