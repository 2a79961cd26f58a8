import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { claude } from '../../../src/hosts/claude/index.ts';
import { qwen } from '../../../src/hosts/qwen/index.ts';
import { DATA, factsOf, gapsOf, linesIn, SHOP } from '../../homes.ts';
import { copyOf, countsOf, notesOf, printedFacts, toolsOf } from '../summaries.ts';

const SETS = [claude, qwen].map((host) => ({
  host,
  home: join(DATA, host.id, 'home'),
  ...JSON.parse(readFileSync(join(DATA, host.id, 'expected.json'), 'utf8')),
}));

describe.each(SETS)('what $host.name wrote', ({ host, home, totals, files }) => {
  const resumed = files.find(({ userTurns }) => userTurns === 2).path;
  const fork = files.find(({ kind }) => kind === 'fork');
  const scan = (folder) => factsOf(folder, { platform: host.id, homes: { [host.id]: folder } });

  async function scanEdited(edit, lineEnd = '\n') {
    const copy = await copyOf(home);
    await writeFile(join(copy, resumed), edit(await linesIn(join(copy, resumed))).join(lineEnd) + lineEnd);
    return scan(copy);
  }

  test.each(files.filter((file) => file !== fork))(
    'a $kind is counted',
    async ({ path, kind, ...counts }) => {
      expect(await countsOf(host, join(home, path))).toEqual({ ...counts, workspace: SHOP });
    },
  );

  test('the fork has its own work only, and the subagent is part of its session', async () => {
    const { sessions } = await scan(home);
    const of = (path) => sessions.find(({ id }) => id === basename(path, '.jsonl'));
    expect(of(fork.path)).toMatchObject({ userTurns: 1, toolCalls: 1, subagents: 0, tokens: fork.tokens });
    expect(of(resumed)).toMatchObject({ userTurns: 2, toolCalls: 10, subagents: 1 });
  });

  test('the command gives the true totals, no gap and no text', async () => {
    const printed = await printedFacts(host.id, home);
    const { totals: found, coverage } = JSON.parse(printed);
    expect([found, coverage.gaps, coverage.unknownEvents]).toEqual([totals, [], 0]);
    expect(printed).not.toMatch(/CANARY-|\/home\/dev/);
  });

  test('no summary holds text', () => {
    const summaries = files.map(({ path }) => host.read(join(home, path)));
    expect(JSON.stringify(summaries)).not.toMatch(/CANARY-|\/home\/dev|cart/);
  });

  test('the steps tell the story', () => {
    const summary = host.read(join(home, resumed));
    const story = toolsOf(summary).map(({ action, outcome, check, exitCode, risk, editsOnlyDocs }) =>
      [action, outcome, check?.kind, exitCode, risk, editsOnlyDocs && 'docs'].filter(Boolean).join(' '),
    );
    expect(story).toEqual([
      'read ok',
      'shell failed test 1',
      'read failed',
      'shell failed test 1 inline-secret',
      'edit ok',
      'shell ok test',
      'skill ok',
      'agent ok',
      'edit ok docs',
    ]);
    expect(notesOf(summary)).toContain('skill release-notes ok');
  });

  test('B5: line separators in a prompt, a byte order mark and CRLF change nothing', async () => {
    const separated = (lines) => lines.map((line) => line.replace('Fix the', 'Fix\u2028the\u2029'));
    const facts = await scanEdited((lines) => separated(lines.with(0, `\uFEFF${lines[0]}`)), '\r\n');
    expect([facts.totals, facts.coverage.gaps]).toEqual([totals, []]);
  });

  test('B5: garbage costs its own line, and is not quoted', async () => {
    const facts = await scanEdited((lines) => lines.toSpliced(20, 0, '{"CANARY-garbage', ''));
    expect([facts.totals, gapsOf(facts)]).toEqual([totals, { 'unreadable-line': 1 }]);
    expect(JSON.stringify(facts)).not.toContain('CANARY-');
  });

  test('a row of a new type is counted and skipped', async () => {
    const facts = await scanEdited((lines) => [...lines, '{"type":"hologram","size":1}']);
    expect([facts.totals, facts.coverage.unknownEvents, facts.coverage.gaps]).toEqual([totals, 1, []]);
  });
});
