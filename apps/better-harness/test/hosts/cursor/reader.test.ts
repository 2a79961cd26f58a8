import { readFileSync } from 'node:fs';
import { mkdir, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder, sharedFile } from '@dsh-tack/testkit';
import { cursor } from '../../../src/hosts/cursor/index.ts';
import { isSlugInside } from '../../../src/hosts/cursor/slug.ts';
import { factsOf, gapsOf } from '../../homes.ts';
import { countsOf, notesOf, printedFacts, save, toolsOf } from '../summaries.ts';

const PUBLIC = sharedFile('data/transcripts');

const user = (text) => JSON.stringify({ role: 'user', message: { content: [{ type: 'text', text }] } });
const uses = (name, input) =>
  JSON.stringify({ role: 'assistant', message: { content: [{ type: 'tool_use', name, input }] } });

(PUBLIC ? test : test.skip)(
  'the public fixture has its known counts, and none of its text comes out',
  async () => {
    const { sets } = JSON.parse(readFileSync(join(PUBLIC, 'expected.json'), 'utf8'));
    const { home, totals, files, canaries } = sets.find(({ host }) => host === 'cursor');
    for (const { path, sessions, subagents, userTurns, toolCalls } of files)
      expect(await countsOf(cursor, join(PUBLIC, home, path))).toMatchObject({
        sessions,
        subagents,
        userTurns,
        toolCalls,
      });
    const printed = await printedFacts('cursor', join(PUBLIC, home));
    expect(JSON.parse(printed).totals).toEqual(totals);
    expect(canaries.filter((canary) => printed.includes(canary))).toEqual([]);
  },
);

test('calls become steps of unknown outcome, at the time of the file', async () => {
  const lines = [
    user('<manually_attached_skills>\nPath: /a/skills/ship/SKILL.md\n</manually_attached_skills>Go\u2028on'),
    uses('Read', { path: 'C:\\a\\skills\\pdf\\SKILL.md' }),
    uses('ApplyPatch', '*** Begin Patch\n*** Add File: NOTES.md\n+x\n*** End Patch'),
    uses('StrReplace', { path: 'src/cart.js' }),
    'garbage',
    uses('Shell', { command: 'npm test' }),
    uses('CallMcpTool', { server: 'user-docs', toolName: 'search' }),
    uses('CreatePlan', {}),
    '{"type":"turn_ended","status":"error"}',
    '{"type":"from_the_future"}',
  ];
  const path = await save(join(await scratchFolder(), 'a.jsonl'), lines.join('\r\n'));
  await utimes(path, 5, 5);
  const summary = cursor.read(path);
  expect(toolsOf(summary)).toMatchObject(
    [
      { action: 'read' },
      { action: 'edit', editsOnlyDocs: true },
      { action: 'edit', editsOnlyDocs: false },
      { command: 'npm test' },
      { action: 'mcp', server: 'docs' },
      { action: 'other' },
    ].map((step) => ({ ...step, outcome: 'unknown', at: 5000 })),
  );
  expect(notesOf(summary)).toEqual([
    'prompt ok',
    'skill ship ok',
    'skill pdf unknown',
    'plan create unknown',
  ]);
  expect(summary).toMatchObject({ unknownEvents: 1, gaps: [{ code: 'unreadable-line', count: 1, line: 5 }] });
});

test('every layout is found, a session counts once, and plain text is reported', async () => {
  const home = await scratchFolder();
  const names = ['a.jsonl', 'a.txt', 'b.txt', 'b/b.jsonl', 'b/other.jsonl', 'b/subagents/c.jsonl', 'd.txt'];
  for (const name of names)
    await save(join(home, 'projects/home-dev-shop/agent-transcripts', name), user('Go.'));
  await save(join(home, 'projects/home-dev-shop-2/agent-transcripts/e.jsonl'), user('Go.'));
  const facts = await factsOf(home, { platform: 'cursor', homes: { cursor: home } });
  expect(facts.totals).toMatchObject({ sessions: 2, subagents: 1, userTurns: 2 });
  expect(gapsOf(facts)).toEqual({ 'unsupported-version': 1 });
});

test.each([
  ['/home/dev/my_shop.v2', 'home-dev-my-shop-v2', true],
  ['C:\\Work\\my_shop', 'c-Work-my_shop', true],
  ['/home/dev/café', 'home-dev-caf', true],
  ['/home/dev/店', 'home-dev-书', false],
  ['/home/dev/shop', 'home-dev', false],
])('%s and the slug %s', (workspace, slug, isInside) => {
  expect(isSlugInside(workspace, slug)).toBe(isInside);
});

test('a longer slug belongs to the workspace only if it names a subfolder', async () => {
  const shop = join(await scratchFolder(), 'shop');
  await mkdir(join(shop, 'apps/web-ui'), { recursive: true });
  const slug = shop.replaceAll('/', '-');
  expect([`${slug}-apps-web-ui`, `${slug}-2`].map((each) => isSlugInside(shop, each))).toEqual([true, false]);
});
