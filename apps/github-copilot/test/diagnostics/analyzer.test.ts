import { readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '@dsh-tack/testkit';
import { aggregatesIn, sourceOf } from '../../src/diagnostics/saved-file.ts';
import { packedCommand } from '../packed-command.ts';

const NAME = 'github_copilot_diagnostics';
const row = (day, outcome, count) => ({ day, operation: 'quota', outcome, duration: 'under-1s', count });
const gaps = { dropped: 4, failedSaves: 0 };
const value = { rows: [row('2031-01-09', 'completed', 2), row('2031-01-02', 'timeout', 1)], gaps };
const view = (fields = {}) => JSON.stringify({ view: NAME, format: 1, value, ...fields }, null, 2);
const unit = JSON.stringify({ unit: { name: NAME }, tables: { records: { web: { format: 1, value } } } });

test('writes one new report with none of the input’s extras, and never overwrites', async () => {
  const folder = await scratchFolder();
  const analyze = await packedCommand('analyze-diagnostics', { HOME: folder, USERPROFILE: folder });
  const [input, output, link] = ['my view.json', 'report.json', 'link.json'].map((name) =>
    join(folder, name),
  );
  const saved = `\uFEFF${view({ note: 'private', value: { ...value, note: 'private' } }).replaceAll('\n', '\r\n')}`;
  await writeFile(input, saved);
  const into = (file) => analyze('--input', input, '--mode', 'reviewed-view', '--output', file);

  expect((await into('~/report.json')).exitCode).toBe(0);
  expect(JSON.parse(await readFile(output, 'utf8'))).toEqual({
    format: 1,
    mode: 'reviewed-view',
    period: { from: '2031-01-02', to: '2031-01-09' },
    operations: [
      { operation: 'quota', count: 3, outcomes: { completed: 2, timeout: 1 }, durations: { 'under-1s': 3 } },
    ],
    gaps,
    limits: expect.arrayContaining([expect.stringContaining('not failure rates')]),
  });

  await symlink(join(folder, 'elsewhere.json'), link);
  for (const taken of [input, link]) {
    expect(await into(taken)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('left as it is'),
    });
  }
  const ofFolder = await analyze(
    '--input',
    folder,
    '--mode',
    'reviewed-view',
    '--output',
    join(folder, 'new'),
  );
  expect(ofFolder.stderr).toContain('is not a file');
  expect(await readFile(input, 'utf8')).toBe(saved);
  await writeFile(input, saved.padEnd(16 * 2 ** 20));
  expect(await into(join(folder, 'new'))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('at most 16 MiB'),
  });
  expect((await readdir(folder)).sort()).toEqual(['link.json', 'my view.json', 'report.json']);
});

test.each([
  ['Give either', unit, 'persisted-unit', undefined],
  ['Give either', view(), 'reviewed-view', 'web'],
  ['Give either', view(), undefined, undefined],
  ['is no export', unit, 'reviewed-view', undefined],
  ['is not the store', view(), 'persisted-unit', 'web'],
  ['nothing for the profile constructor', unit, 'persisted-unit', 'constructor'],
  ['not complete JSON', view().slice(0, -9), 'reviewed-view', undefined],
  ['have format 2', view({ format: 2 }), 'reviewed-view', undefined],
  ['damaged at rows.1.outcome. Use', view().replace('timeout', 'private'), 'reviewed-view', undefined],
])('refuses with "%s"', (reason, text, mode, profile) => {
  expect(() => aggregatesIn(text, sourceOf(mode, profile))).toThrow(reason);
});
