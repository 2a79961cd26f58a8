import { readdir, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '@dsh-tack/testkit';
import { finishSending, queueReply, startSending } from '../../src/delivery/outbox.ts';
import { LedgerFile } from '../../src/ledger/ledger-file.ts';
import { emptyLedger } from '../../src/ledger/ledger.ts';
import { recordSchema, ReplyFiles } from '../../src/ledger/reply-files.ts';
import { plain } from '../../src/rendering/rich-text.ts';

const TO = { chat: { id: '1' }, senderId: '1' };
const longReply = (id) =>
  queueReply(
    id,
    TO,
    Array.from({ length: 12 }, (_, index) => plain(`${id}${index}`.padEnd(2000, '.'))),
  );

async function open() {
  const folder = await scratchFolder();
  const replies = new ReplyFiles(folder);
  const disk = { json: '', isFull: false };
  const ledger = new LedgerFile(emptyLedger(0), (changed) =>
    replies.save(changed, async (record) => {
      if (disk.isFull) throw new Error('Disk full');
      disk.json = JSON.stringify(record);
    }),
  );
  const afterCrash = () => new ReplyFiles(folder).load(recordSchema.parse(JSON.parse(disk.json)));
  return { folder, disk, ledger, afterCrash, files: () => readdir(folder) };
}

test("a long reply's text is written once, is there after a crash at any step, and goes with its last part", async () => {
  const { disk, ledger, afterCrash, files } = await open();
  await ledger.update(longReply('a'));
  for (const part of ledger.current.outbox) {
    for (const step of [startSending(part, 1), finishSending(part, { outcome: 'sent' }, 1)]) {
      expect(await files()).toHaveLength(1);
      await ledger.update(step);
      expect(disk.json).not.toContain('....');
      expect(await afterCrash()).toEqual(ledger.current);
    }
  }
  expect(await files()).toEqual([]);

  await ledger.update(queueReply('short', TO, [plain('Hello')]));
  expect([await files(), disk.json]).toEqual([[], expect.stringContaining('Hello')]);
});

test('a record that cannot be written leaves one file however often it is tried, and no start keeps it', async () => {
  const { disk, ledger, afterCrash, files } = await open();
  await ledger.update(longReply('a'));
  const change = longReply('b');
  disk.isFull = true;
  for (const attempt of [change, longReply('b')]) await expect(ledger.update(attempt)).rejects.toThrow();
  expect(await files()).toHaveLength(2);
  expect(await afterCrash()).toEqual(ledger.current);
  expect(await files()).toHaveLength(1);

  disk.isFull = false;
  await ledger.update((latest) => ({ ...latest }));
  await ledger.update(change);
  expect(await afterCrash()).toEqual(ledger.current);
});

test.each([
  ['missing', (path) => rm(path)],
  ['cut short', (path) => writeFile(path, '[{"text":')],
  ['of another shape', (path) => writeFile(path, '[1]')],
])('a file that is %s costs only its own reply, and the chat is told once', async (_, damage) => {
  const { folder, ledger, afterCrash, files } = await open();
  await ledger.update(longReply('a'));
  const [file] = await files();
  await ledger.update(longReply('b'));
  await damage(join(folder, file));
  expect((await afterCrash()).outbox).toMatchObject([
    ...ledger.current.outbox.slice(12),
    { ...TO, kind: 'notice', content: { text: expect.stringContaining('was damaged') } },
  ]);
  expect(await files()).not.toContain(file);
});

test('while a file cannot be read, the ledger can be changed and saved, and no text is lost', async () => {
  const { folder, disk, ledger, afterCrash, files } = await open();
  await ledger.update(longReply('a'));
  const [file, aside] = [join(folder, (await files())[0]), join(await scratchFolder(), 'aside')];
  await rename(file, aside);
  await symlink(folder, file, 'junction');

  const replies = new ReplyFiles(folder);
  const blank = await replies.load(recordSchema.parse(JSON.parse(disk.json)));
  await expect(replies.readTexts(blank)).rejects.toMatchObject({ problem: { code: 'unreadable-reply' } });
  const shorter = { ...blank, outbox: blank.outbox.slice(1) };
  await replies.save(shorter, async (record) => void (disk.json = JSON.stringify(record)));

  await rm(file, { recursive: true });
  await rename(aside, file);
  const expected = ledger.current.outbox.slice(1);
  expect((await replies.readTexts(shorter))(shorter).outbox).toEqual(expected);
  expect((await afterCrash()).outbox).toEqual(expected);
});
