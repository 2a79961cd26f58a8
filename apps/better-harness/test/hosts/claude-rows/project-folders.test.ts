import { symlink } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { expect, test } from '@jest/globals';
import { ClaudeTranscript, scratchFolder } from '@dsh-tack/testkit';
import { claude } from '../../../src/hosts/claude/index.ts';
import { gapsOf, homeWith, SHOP } from '../../homes.ts';
import { calling, scan, started } from '../claude/sessions.ts';
import { save } from '../summaries.ts';

const sessionIn = (cwd) => new ClaudeTranscript(cwd).prompt('Go.');

async function listed(workspace, ...paths) {
  const projects = await scratchFolder();
  for (const path of paths) await save(join(projects, path), '');
  return claude.list(projects, [workspace]).map((path) => relative(projects, path));
}

test('B1: of two folders with one name, only the recorded one counts', async () => {
  const ours = sessionIn('/home/dev/my_shop.v2');
  const home = await homeWith(ours, sessionIn('/home/dev/my-shop-v2'));
  const { sessions } = await scan(home, { workspace: '/home/dev/my_shop.v2' });
  expect(sessions.map(({ id }) => id)).toEqual([ours.id]);
});

test.each([
  ['c:\\work\\my_shop', 'C:\\work\\my_shop'],
  ['\\\\?\\C:\\work\\my_shop\\', 'C:\\work\\my_shop\\src'],
  ['/home/dev/caf\u00e9 店', '/home/dev/cafe\u0301 店'],
  ['/', SHOP],
])('B1: %s finds a session in %s', async (workspace, cwd) => {
  expect((await scan(await homeWith(sessionIn(cwd)), { workspace })).totals.sessions).toBe(1);
});

test('B1: when nothing matches, the folder that was searched is named', async () => {
  const home = await homeWith(sessionIn('/home/dev/shop-2'));
  const { totals, coverage } = await scan(home);
  expect(totals.sessions).toBe(0);
  expect(JSON.stringify(coverage.searched)).toContain(join(home, 'projects'));
});

test('a name that was cut and hashed is found', async () => {
  const workspace = `/home/${'deep_folder/'.repeat(20)}shop`;
  const path = `${workspace.replace(/[^a-z]/g, '-').slice(0, 200)}-1x2y3z/a.jsonl`;
  expect(await listed(workspace, path)).toEqual([path]);
});

test('only transcripts are listed, and only from folders that may be inside the workspace', async () => {
  const wanted = ['a.jsonl', 'a/subagents/agent-1.jsonl', 'a/subagents/workflows/w/agent-2.jsonl'];
  const others = ['._a.jsonl', 'a/tool-results/b.jsonl', 'a/subagents/workflows/w/journal.jsonl'];
  const inShop = (paths) => paths.map((path) => `-home-dev-shop/${path}`);
  const found = await listed(SHOP, ...inShop([...wanted, ...others]), '-home-dev-shopping/c.jsonl');
  expect(found.sort()).toEqual(inShop(wanted));
});

test('a subagent beside its session, as older versions keep it, is no session', async () => {
  const parent = started();
  const home = await homeWith(parent);
  const child = calling({ name: 'Read' });
  const text = child.lines.join('\n').replaceAll(child.id, parent.id);
  await save(
    join(home, 'projects/-home-dev-shop/agent-a1.jsonl'),
    text.replaceAll('"isSidechain":false', '"isSidechain":true'),
  );
  expect((await scan(home)).totals).toMatchObject({ sessions: 1, subagents: 1, userTurns: 1, toolCalls: 1 });
});

test('a file or folder that cannot be read is reported, and costs no other', async () => {
  const home = await homeWith(started());
  await symlink('-home-dev-shop-loop', join(home, 'projects/-home-dev-shop-loop'));
  await save(join(home, 'projects/-home-dev-shop/empty.jsonl'), '');
  const facts = await scan(home);
  expect([facts.totals.sessions, gapsOf(facts)]).toEqual([
    1,
    { 'unreadable-folder': 1, 'unknown-workspace': 1 },
  ]);
});
