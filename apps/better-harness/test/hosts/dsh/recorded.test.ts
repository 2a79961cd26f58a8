import { readFileSync } from 'node:fs';
import { appendFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { zstdCompressSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { dsh } from '../../../src/hosts/dsh/index.ts';
import { keyOf, mayBeInside } from '../../../src/hosts/dsh/project-key.ts';
import { linesOf } from '../../../src/transcripts/lines.ts';
import { DATA, factsOf, gapsOf, SHOP } from '../../homes.ts';
import { copyOf, countsOf, notesOf, printedFacts, save, toolsOf } from '../summaries.ts';

const HOME = join(DATA, 'dsh/home');
const [{ totals, files }] = JSON.parse(readFileSync(join(DATA, 'dsh/expected.json'), 'utf8'));
const [, FIXING, WRITING] = files.map(({ path }) => path);

const scan = (home) => factsOf(home, { platform: 'dsh', homes: { dsh: home } });
const header = (version) => zstdCompressSync(`${JSON.stringify({ type: 'session', version, cwd: SHOP })}\n`);

test.each(files)('a $kind that DSH wrote holds its own work only', async ({ path, kind, ...counts }) => {
  expect(await countsOf(dsh, join(HOME, path))).toEqual(counts);
});

test('the command gives the true totals, no gap and no text', async () => {
  const printed = await printedFacts('dsh', HOME);
  const { totals: found, coverage } = JSON.parse(printed);
  expect([found, coverage.gaps, coverage.unknownEvents]).toEqual([totals, [], 0]);
  expect(printed).not.toMatch(/CANARY|cart\.js/);
});

test('a failed check, a skill, a subagent and an edit become steps', () => {
  const checks = toolsOf(dsh.read(join(HOME, FIXING))).filter(({ check }) => check);
  expect(checks.map(({ exitCode }) => exitCode)).toEqual([1, 1, 0]);
  const summary = dsh.read(join(HOME, WRITING));
  expect(toolsOf(summary)).toMatchObject([{ action: 'skill' }, { action: 'agent' }, { editsOnlyDocs: true }]);
  expect(notesOf(summary)).toEqual(['prompt ok', 'skill release-notes ok']);
});

test.each([
  ['in a folder of its own', 'new/session.v3.jsonl.zstd', header(3)],
  ['with a header that is not understood', 'new/session.v12.jsonl', 'DSH\0'],
  ['under the old name', 'new/session.jsonl.zstd', header(1)],
  ['beside the old log', `../../${dirname(FIXING)}/session.v2.jsonl.zstd`, header(2)],
])('B7: a log of a newer version %s is reported', async (_, name, content) => {
  const home = await copyOf(HOME);
  await save(join(home, 'sessions/--home-dev-shop--', name), content);
  const facts = await scan(home);
  expect([facts.totals, gapsOf(facts)]).toEqual([totals, { 'unsupported-version': 1 }]);
});

test('a Copilot stamp of a later release is reported, and its charge is not guessed at', async () => {
  const home = await copyOf(HOME);
  const copilot = { format: 2, credits: { nanoAiu: 1e11 } };
  const data = { message: { source: { replayState: { response: { copilot } } } } };
  const reply = { type: 'assistant/message', time: Date.now(), data };
  await appendFile(join(home, FIXING), zstdCompressSync(`${JSON.stringify(reply)}\n`));
  const { requests, gaps } = dsh.read(join(home, FIXING));
  expect(gaps).toMatchObject([{ code: 'newer-format', count: 1 }]);
  expect(requests.at(-1).dollars).toBeUndefined();
});

test('a torn last frame costs only itself', async () => {
  const home = await copyOf(HOME);
  await appendFile(join(home, FIXING), header(0).subarray(0, 30));
  const facts = await scan(home);
  expect([facts.totals, gapsOf(facts)]).toEqual([totals, { 'unreadable-line': 1 }]);
});

test('B5: a plain log with line separators, CRLF and garbage keeps its counts', async () => {
  const home = await copyOf(HOME);
  const path = join(home, FIXING);
  const lines = Array.from(linesOf(path), (line) => line.text().replace('Fix the', 'Fix\u2028\u2029'));
  await rm(path);
  await save(path.replace('.zstd', ''), lines.toSpliced(9, 0, 'garbage').join('\r\n'));
  const facts = await scan(home);
  expect([facts.totals, gapsOf(facts)]).toEqual([totals, { 'unreadable-line': 1 }]);
});

test.each([
  ['/home/dev/shop', '/home/dev/shop/src', true],
  ['c:/w/a b', 'C:\\w\\a b', true],
  ['C:\\w', '\\\\?\\C:\\w', true],
  ['/home/caf\u00e9', '/home/cafe\u0301', true],
  [`/${'店 '.repeat(99)}`, `/${'店 '.repeat(99)}/src`, true],
  [`/${'a'.repeat(300)}`, `/${'a'.repeat(300)}`, true],
  ['/home/dev/shop', '/home/dev/blog', false],
])('workspace %# looks in the folders that may be its own', (workspace, cwd, isListed) => {
  expect(mayBeInside(workspace, keyOf(cwd))).toBe(isListed);
});
