import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '@dsh-tack/testkit';
import { draftOf, replaceFile } from '../src/index.ts';

test('a file is replaced, for the user alone, and a write that fails leaves no draft', async () => {
  const folder = await scratchFolder();
  const path = join(folder, 'record');
  replaceFile(path, 'the old one');
  replaceFile(path, 'new', { flush: true });
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['new', 0o600]);

  mkdirSync(join(folder, 'taken'));
  expect(() => replaceFile(join(folder, 'taken'), 'new')).toThrow('EISDIR');
  expect(readdirSync(folder)).toEqual(['record', 'taken']);
});

test('a draft takes the place of the file only once it is finished', async () => {
  const folder = await scratchFolder();
  const path = join(folder, 'record');
  replaceFile(path, 'old');
  const [kept, dropped] = [draftOf(path, { mode: 0o666, ignoresUmask: true }), draftOf(path)];
  kept.append('订单 ');
  dropped.append('other');
  kept.append(Buffer.from('two'));
  dropped.discard();
  expect(readFileSync(path, 'utf8')).toBe('old');

  kept.finish();
  kept.discard();
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['订单 two', 0o666]);
  expect(readdirSync(folder)).toEqual(['record']);
});
