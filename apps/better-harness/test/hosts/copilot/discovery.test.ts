import { mkdir, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { CopilotTranscript, scratchFolder } from '@dsh-tack/testkit';
import { factsOf, gapsOf, homeWith, SHOP } from '../../homes.ts';

const sessionIn = (folder) => new CopilotTranscript(folder).prompt('Go');

/** A home with one sound session of the shop, and one that `damage` gets the folder of. */
async function factsBeside(damage, cwd = SHOP) {
  const home = await homeWith(sessionIn(SHOP));
  await damage(await sessionIn(cwd).saveIn(home));
  return factsOf(home);
}

describe('B1: sessions are matched by the folder they recorded', () => {
  test.each([
    ['/home/dev/my_shop.v2', ['/home/dev/my_shop.v2', '/home/dev/my_shop.v2/src'], ['/home/dev/my-shop-v2']],
    ['/home/dev/shop/', ['/home/dev/shop'], ['/home/dev/shop-2', '/home/dev', '/home/dev/Shop']],
    [
      'c:/work/my_shop',
      ['C:\\Work\\my_shop', '\\\\?\\C:\\work\\my_shop\\src'],
      ['C:\\work\\my_shop-2', 'D:\\work\\my_shop'],
    ],
  ])('%s', async (workspace, inside, outside) => {
    const own = inside.map(sessionIn);
    const { sessions, coverage } = await factsOf(await homeWith(...own, ...outside.map(sessionIn)), {
      workspace,
    });
    expect(sessions.map(({ id }) => id).sort()).toEqual(own.map(({ id }) => id).sort());
    expect(coverage).toMatchObject({
      status: 'complete',
      sessions: { otherWorkspace: outside.length },
      searched: null,
    });
  });

  test('a workspace is found through a symbolic link', async () => {
    const root = await scratchFolder();
    await mkdir(join(root, 'real'));
    await symlink(join(root, 'real'), join(root, 'link'));
    const { totals } = await factsOf(await homeWith(sessionIn(join(root, 'real'))), {
      workspace: join(root, 'link'),
    });
    expect(totals.sessions).toBe(1);
  });

  test('when nothing matches, the report says where it looked and names no other workspace', async () => {
    const home = await homeWith(sessionIn('/home/dev/CANARY-other'));
    const report = await factsOf(home);
    expect(report.coverage.searched).toEqual({
      workspace: SHOP,
      folders: [{ platform: 'copilot', path: join(home, 'session-state'), exists: true }],
    });
    expect(JSON.stringify(report)).not.toContain('CANARY');
  });
});

test.each([
  ['plain', 'cwd: /home/dev/shop\n'],
  ['quoted, with a byte order mark and CRLF', '\uFEFFid: a\r\ncwd: "/home/dev/shop"\r\n'],
  ['after a prompt that looks like it', 'name: |-\n  cwd: /elsewhere\ncwd: /home/dev/shop\n'],
  ['beside a broken prompt', 'cwd: /home/dev/shop\nname: Fix: this: !now "\n'],
])('workspace.yaml places a session whose start is lost: %s', async (_name, yaml) => {
  const report = await factsBeside(async (folder) => {
    await writeFile(join(folder, 'events.jsonl'), `{"type":"sess\n${sessionIn(SHOP).lines[1]}\n`);
    await writeFile(join(folder, 'workspace.yaml'), yaml);
  });
  expect(report.totals).toMatchObject({ sessions: 2, userTurns: 2 });
  expect(gapsOf(report)).toEqual({ 'unreadable-line': 1 });
});

const events = (folder) => join(folder, 'events.jsonl');

test('garbage before the start does not hide a session that has no workspace.yaml', async () => {
  const report = await factsBeside(async (folder) => {
    await writeFile(events(folder), ['# saved by hand', ...sessionIn(SHOP).lines].join('\n'));
    await rm(join(folder, 'workspace.yaml'));
  });
  expect(report.totals.sessions).toBe(2);
});

test.each([
  ['no-transcript', (folder) => rm(events(folder))],
  ['no-transcript', (folder) => writeFile(events(folder), '')],
  ['unreadable-line', (folder) => writeFile(events(folder), 'garbage')],
  ['unreadable-file', (folder) => rm(events(folder)).then(() => symlink(events(folder), events(folder)))],
  ['unknown-workspace', (folder) => rm(folder, { recursive: true }).then(() => mkdir(folder))],
])('a session with %s costs only itself', async (code, damage) => {
  const report = await factsBeside(damage);
  expect(report.coverage).toMatchObject({ status: 'partial', sessions: { counted: 1, skipped: 1 } });
  expect(gapsOf(report)).toEqual({ [code]: 1 });
});

test("another workspace's damage is no gap in this one", async () => {
  expect((await factsBeside((folder) => rm(events(folder)), '/elsewhere')).coverage.status).toBe('complete');
});

test('hidden folders and stray files are passed over, and a session without a folder is read', async () => {
  const { coverage } = await factsBeside(async (folder) => {
    await rename(events(folder), `${folder}.jsonl`);
    await rename(folder, join(folder, '../.locks'));
    await writeFile(join(folder, '../Thumbs.db'), '');
  });
  expect(coverage).toMatchObject({ status: 'complete', sessions: { counted: 2, skipped: 0 } });
});

test('a home that does not exist is no fault, and one that cannot be listed is a gap', async () => {
  const root = await scratchFolder();
  await writeFile(join(root, 'file'), '');
  expect((await factsOf(join(root, 'none'))).coverage).toMatchObject({
    status: 'complete',
    searched: { folders: [{ exists: false }] },
  });
  expect(gapsOf(await factsOf(join(root, 'file')))).toEqual({ 'unreadable-folder': 1 });
});
