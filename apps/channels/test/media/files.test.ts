import { mkdir, readdir, readFile, realpath, symlink, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import * as fc from 'fast-check';
import { scratchFolder } from '@dsh-tack/testkit';
import { safeName } from '../../src/media/file-names.ts';
import { INBOX, keepFiles } from '../../src/media/inbox.ts';
import { readWorkspaceFile } from '../../src/media/workspace-file.ts';

let workspace, outside;
beforeEach(async () => {
  const root = await realpath(await scratchFolder());
  [workspace, outside] = [join(root, 'shop'), join(root, 'shop-secrets')];
  await Promise.all([mkdir(workspace), mkdir(outside)]);
});

describe('the name of a received file', () => {
  test.each([
    ['Q3 report (final).pdf', 'pdf', 'Q3-report-final-TAG.pdf'],
    ['季度报告.docx', 'docx', '季度报告-TAG.docx'],
    ['Re\u0301sume\u0301.txt', undefined, 'Résumé-TAG.txt'],
    ['logs.tar.gz', 'gz', 'logs-TAG.tar.gz'],
    ['../../.ssh/authorized_keys', undefined, 'authorized_keys-TAG'],
    ['C:\\Users\\me\\AGENTS.md', undefined, 'AGENTS-TAG.md'],
    ['.gitignore', undefined, 'file-TAG.gitignore'],
    ['-rf $(id)\n.sh', undefined, 'rf-id-TAG.sh'],
    [undefined, 'ogg', 'file-TAG.ogg'],
  ])('%j', (original, detected, expected) => {
    expect(safeName(original, detected, 'TAG')).toBe(expected);
  });

  test('is always one short, plain word', async () => {
    await fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (original) => {
        const name = safeName(original, undefined, '0123abcd');
        expect(name).toMatch(/^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*$/u);
        expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
      }),
    );
  });
});

describe('the inbox', () => {
  const file = (name, text = 'new') => ({ name, data: Buffer.from(text) });
  const keep = (...files) => keepFiles(workspace, files, async () => 'kept');
  const inbox = () => readdir(join(workspace, INBOX));

  test('is made only when needed, and git does not see it', async () => {
    await keep();
    expect(await readdir(workspace)).toEqual([]);
    await execa('git', ['init'], { cwd: workspace });
    await Promise.all([keep(file('a.txt')), keep(file('b.txt'))]);
    expect(await inbox()).toEqual(['.gitignore', 'a.txt', 'b.txt']);
    expect((await execa('git', ['status', '--porcelain'], { cwd: workspace })).stdout).toBe('');
  });

  test('is hidden from git again after a write that left its .gitignore empty', async () => {
    await mkdir(join(workspace, INBOX));
    await writeFile(join(workspace, INBOX, '.gitignore'), '');
    await keep(file('a.txt'));
    expect(await readFile(join(workspace, INBOX, '.gitignore'), 'utf8')).toBe('*\n');
  });

  test('overwrites nothing, and keeps no part of a message that fails', async () => {
    await keep(file('a.txt', 'old'));
    await expect(keep(file('b.txt'), file('a.txt'))).rejects.toThrow('could not be saved');
    const refusal = () => Promise.reject(new Error('No room'));
    await expect(keepFiles(workspace, [file('c.txt')], refusal)).rejects.toThrow('No room');
    expect(await inbox()).toEqual(['.gitignore', 'a.txt']);
    expect(await readFile(join(workspace, INBOX, 'a.txt'), 'utf8')).toBe('old');
  });

  test('is not followed when it is a link', async () => {
    await symlink(outside, join(workspace, INBOX));
    await expect(keep(file('a.txt'))).rejects.toThrow('is a link or a file');
    expect(await readdir(outside)).toEqual([]);
  });

  test('does not write through a link inside it', async () => {
    await mkdir(join(workspace, INBOX));
    for (const name of ['.gitignore', 'a.txt'])
      await symlink(join(outside, name), join(workspace, INBOX, name));
    await expect(keep(file('a.txt'))).rejects.toThrow('could not be saved');
    expect(await readdir(outside)).toEqual([]);
  });
});

describe('a file to send', () => {
  const read = (path) => readWorkspaceFile(workspace, path, 1024);

  test('is known by its real path, however it is written', async () => {
    await writeFile(join(workspace, '..notes'), 'Hello');
    await symlink('..notes', join(workspace, 'chart.png'));
    await symlink(workspace, join(outside, 'alias'));
    for (const path of ['./..notes', 'chart.png', join(outside, 'alias/..notes')]) {
      expect(await read(path)).toEqual({ path: '..notes', data: Buffer.from('Hello') });
    }
  });

  test('must be inside the workspace', async () => {
    await writeFile(join(outside, 'key'), 'secret');
    await symlink(join(outside, 'key'), join(workspace, 'file-link'));
    await symlink(outside, join(workspace, 'folder-link'));
    const paths = [
      '../shop-secrets/key',
      join(outside, 'key'),
      'file-link',
      'folder-link/key',
      'gone',
      'a\0b',
    ];
    for (const path of paths) await expect(read(path)).rejects.toThrow('inside the workspace');
  });

  test('must be a regular file of a size that the chat takes', async () => {
    await execa('mkfifo', [join(workspace, 'pipe')]);
    await expect(read('pipe')).rejects.toThrow('pipe is not a regular file');
    await expect(read('.')).rejects.toThrow('not a regular file');
    await writeFile(join(workspace, 'log'), '');
    await expect(read('log')).rejects.toThrow('log is empty');
    await truncate(join(workspace, 'log'), 1024);
    expect((await read('log')).data).toHaveLength(1024);
    await truncate(join(workspace, 'log'), 2048);
    await expect(read('log')).rejects.toThrow('log has 2 KiB, and this chat takes at most 1 KiB');
  });
});
