import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder, sharedFile } from '@dsh-tack/testkit';
import { qoder } from '../../../src/hosts/qoder/index.ts';
import { factsOf } from '../../homes.ts';
import { notesOf, printedFacts, save, toolsOf } from '../summaries.ts';

const FIXTURE = sharedFile('data/transcripts/qoder/home');

(FIXTURE ? test : test.skip)('the public fixture has its totals, no tokens and no text', async () => {
  const printed = await printedFacts('qoder', FIXTURE);
  const { totals, coverage } = JSON.parse(printed);
  const counts = {
    sessions: 1,
    subagents: 0,
    userTurns: 1,
    toolCalls: 2,
    failedToolCalls: 0,
    deniedToolCalls: 0,
  };
  expect([totals, coverage.gaps, coverage.unknownEvents]).toEqual([{ ...counts, tokens: null }, [], 0]);
  expect(printed).not.toMatch(/hello|List files/);
});

test('a session of the IDE on Windows is read, and its zeros are no usage', async () => {
  const usage = { input_tokens: 0, output_tokens: 0, credits: 1.5 };
  const edit = { type: 'tool_use', id: '1', name: 'SearchReplace', input: { file_path: 'README.md' } };
  const rows = [
    { type: 'session_meta' },
    { type: 'user', message: { content: 'Fix it.' }, permissionMode: 'bypassPermissions' },
    { type: 'progress' },
    { type: 'assistant', message: { content: [edit], usage } },
    { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: '1', is_error: true }] } },
  ].map((row, uuid) =>
    JSON.stringify({
      ...row,
      uuid: `u${uuid}`,
      timestamp: '2026-07-09T04:54:27.199123Z',
      cwd: 'c:\\work\\my_shop',
    }),
  );
  const home = await scratchFolder();
  const path = await save(join(home, 'projects/c-work-my_shop/transcript/a.jsonl'), rows.join('\n'));

  const request = { platform: 'qoder', homes: { qoder: home }, workspace: 'C:\\work\\my_shop' };
  const { totals, coverage } = await factsOf(home, request);
  expect(totals).toMatchObject({ sessions: 1, userTurns: 1, toolCalls: 1, failedToolCalls: 1, tokens: null });
  expect([coverage.gaps, coverage.unknownEvents]).toEqual([[], 0]);
  expect(toolsOf(qoder.read(path))).toMatchObject([{ action: 'edit', editsOnlyDocs: true }]);
  expect(notesOf(qoder.read(path))).toEqual(['prompt ok', 'unguarded ok']);
});
