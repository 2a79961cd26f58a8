import { readFileSync } from 'node:fs';
import { mkdir, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { zstdCompressSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { codex } from '../../../src/hosts/codex/index.ts';
import { DATA, factsOf, gapsOf, linesIn } from '../../homes.ts';
import { copyOf, countsOf, notesOf, printedFacts, save, toolsOf } from '../summaries.ts';

const FOLDER = join(DATA, 'codex');
const SETS = JSON.parse(readFileSync(join(FOLDER, 'expected.json'), 'utf8'));
const LEGACY = SETS.find(({ home }) => home === 'home-0.145.0');
const [PARENT, CHILD] = LEGACY.files.map(({ path }) => path);

const scan = (home) => factsOf(home, { platform: 'codex', homes: { codex: home } });
const legacyHome = () => copyOf(join(FOLDER, LEGACY.home));

async function rewrite(path, edit, lineEnd = '\n') {
  await writeFile(path, edit(await linesIn(path)).join(lineEnd) + lineEnd);
}

describe.each(SETS)('what Codex wrote in $home', ({ home, totals, files }) => {
  test.each(files)('a $kind holds its own work only', async ({ path, kind, ...counts }) => {
    expect(await countsOf(codex, join(FOLDER, home, path))).toEqual(counts);
  });

  test('the command gives the true totals, no gap and no text', async () => {
    const printed = await printedFacts('codex', join(FOLDER, home));
    const { totals: found, coverage } = JSON.parse(printed);
    expect([found, coverage.gaps, coverage.unknownEvents]).toEqual([totals, [], 0]);
    expect(printed).not.toMatch(/CANARY|cart\.js/);
  });

  test('commands, patches, the skill and the lack of approvals become steps', () => {
    const summary = codex.read(join(FOLDER, home, files[0].path));
    expect(toolsOf(summary).filter(({ check }) => check)).toMatchObject([
      { command: 'npm test', outcome: 'failed', exitCode: 1, risk: null },
      { command: 'npm test', outcome: 'failed', exitCode: 1, risk: 'inline-secret' },
      { command: 'npm test', outcome: 'ok', exitCode: 0 },
    ]);
    expect(toolsOf(summary).filter(({ action }) => action === 'edit')).toMatchObject([
      { outcome: 'ok', editsOnlyDocs: false },
      { outcome: 'ok', editsOnlyDocs: true },
    ]);
    expect(notesOf(summary)).toEqual(['unguarded ok', 'prompt ok', 'prompt ok', 'skill release-notes ok']);
    expect(new Set(summary.requests.map(({ model }) => model))).toEqual(new Set(['mock-model']));
    expect(JSON.stringify(summary)).not.toMatch(/CANARY|\/home/);
  });
});

describe('B3: a child that replays its parent’s usage', () => {
  test.each([
    [
      'over several minutes',
      (row, place) => ({ ...row, timestamp: new Date(Date.parse(row.timestamp) + place * 20_000) }),
    ],
    [
      'and has only `source.subagent` to show it',
      ({ payload: { forked_from_id, parent_thread_id, thread_source, session_id, ...payload }, ...row }) => ({
        ...row,
        payload,
      }),
    ],
  ])('%s', async (_, change) => {
    const home = await legacyHome();
    const child = join(home, CHILD);
    await rewrite(child, (lines) =>
      lines.map((line, place) => JSON.stringify(change(JSON.parse(line), place))),
    );
    expect((await countsOf(codex, child)).tokens.outputTokens).toBe(103);
    expect((await scan(home)).totals).toEqual(LEGACY.totals);
  });

  test('of a parent whose file is deleted', async () => {
    const home = await legacyHome();
    await rm(join(home, PARENT));
    expect((await scan(home)).totals).toMatchObject({
      sessions: 0,
      subagents: 1,
      tokens: { outputTokens: 103 },
    });
  });

  test('and whose first line is damaged', async () => {
    const home = await legacyHome();
    await rewrite(join(home, CHILD), ([first, ...rest]) => [first.slice(0, 200), ...rest]);
    const facts = await scan(home);
    expect([facts.totals.tokens, gapsOf(facts)]).toEqual([LEGACY.totals.tokens, { 'unreadable-line': 1 }]);
  });

  test('and never starts work of its own', async () => {
    const child = join(await legacyHome(), CHILD);
    await rewrite(child, (lines) => lines.slice(0, 25));
    expect(codex.read(child)).toMatchObject({ steps: [], requests: [] });
  });

  test('as a fork is a session with only its own prompt', async () => {
    const child = join(await legacyHome(), CHILD);
    await rewrite(child, ([first, ...rest]) => {
      const meta = JSON.parse(first);
      Object.assign(meta.payload, { source: 'cli', thread_source: 'user' });
      return [JSON.stringify(meta), ...rest];
    });
    expect(await countsOf(codex, child)).toMatchObject({
      sessions: 1,
      userTurns: 1,
      tokens: { outputTokens: 103 },
    });
  });
});

test.each([
  [
    'line separators in a prompt',
    (lines) => lines.map((line) => line.replace('Fix the', 'Fix\u2028\u2029')),
    {},
  ],
  ['a byte order mark', ([first, ...rest]) => [`\uFEFF${first}`, '', ...rest], {}],
  ['a line of garbage', (lines) => lines.toSpliced(9, 0, 'CANARY {"'), { 'unreadable-line': 1 }],
  ['a torn last line', (lines) => [...lines, lines.at(-1).slice(0, 120)], { 'unreadable-line': 1 }],
])('B5: CRLF and %s change no count', async (_, edit, gaps) => {
  const home = await legacyHome();
  await rewrite(join(home, PARENT), edit, '\r\n');
  const facts = await scan(home);
  expect([facts.totals, gapsOf(facts)]).toEqual([LEGACY.totals, gaps]);
  expect(JSON.stringify(facts)).not.toContain('CANARY');
});

test('a damaged first line costs only itself', async () => {
  const home = await legacyHome();
  await rewrite(join(home, PARENT), ([first, ...rest]) => [first.slice(0, 200), ...rest]);
  const facts = await scan(home);
  expect([facts.totals, gapsOf(facts)]).toEqual([LEGACY.totals, { 'unreadable-line': 1 }]);
});

test('compressed and archived rollouts count once each', async () => {
  const home = await legacyHome();
  const archived = (path) => join(home, 'archived_sessions', basename(path));
  await save(`${archived(PARENT)}.zst`, zstdCompressSync(readFileSync(join(home, PARENT))));
  await writeFile(join(home, `${CHILD}.zst`), zstdCompressSync(readFileSync(join(home, CHILD))));
  expect((await scan(home)).totals).toEqual(LEGACY.totals);

  await rename(join(home, `${CHILD}.zst`), `${archived(CHILD)}.zst`);
  await rm(join(home, 'sessions'), { recursive: true });
  expect((await scan(home)).totals).toEqual(LEGACY.totals);
});

test('a folder that cannot be listed is reported, and hides no other', async () => {
  const home = await legacyHome();
  await mkdir(join(home, 'sessions/2026'));
  await symlink('12', join(home, 'sessions/2026/12'));
  const facts = await scan(home);
  expect([facts.totals, gapsOf(facts)]).toEqual([LEGACY.totals, { 'unreadable-folder': 1 }]);
});
