import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { startHost } from '../src/index.ts';

/** Writes eight bytes in each of Node's ways, and gives how each ended and what its file holds. */
async function writeEveryWay(_ctx, prefix) {
  const fs = await import('node:fs');
  const { appendFile, open, writeFile } = await import('node:fs/promises');
  const { promisify } = await import('node:util');
  const { pipeline } = await import('node:stream/promises');
  const text = '12345678';
  const onHandle = (method) => async (file) => {
    const handle = await open(file, 'a');
    await handle[method](text).finally(() => handle.close());
  };
  const ways = [
    (file) => writeFile(file, text),
    (file) => appendFile(file, text),
    ...['writeFile', 'appendFile', 'write'].map(onHandle),
    async (file) => fs.writeFileSync(file, text),
    async (file) => fs.appendFileSync(file, text),
    async (file) => fs.writeSync(fs.openSync(file, 'w'), text),
    (file) => promisify(fs.writeFile)(file, text),
    (file) => pipeline([text], fs.createWriteStream(file)),
  ];
  const results = ways.map(async (write, index) => {
    const outcome = await write(prefix + index).then(
      () => 'written',
      ({ code }) => code,
    );
    return `${outcome} ${fs.readFileSync(prefix + index)}`;
  });
  return [...new Set(await Promise.all(results))];
}

test('a full disk fails every way to write after part of the bytes, and a kill ends the host at the chosen write', async () => {
  const host = await startHost();
  const full = host.breakDisk({ path: 'shop/full', effect: 'full' });
  expect(await host.evaluate(writeEveryWay, 'full-')).toEqual(['ENOSPC 1234']);
  expect(await full.struck()).toContain('shop/full-');
  expect(await host.evaluate(writeEveryWay, 'elsewhere-')).toEqual(['written 12345678']);
  full.mend();
  expect(await host.evaluate(writeEveryWay, 'full-no-more-')).toEqual(['written 12345678']);

  const kill = host.breakDisk({ path: 'lines', effect: 'kill', containing: 'b', skip: 1, written: 0.25 });
  const appending = host.evaluate(async () => {
    const { appendFile } = await import('node:fs/promises');
    for (const line of ['aaaa', 'bbbb', 'aaaa', 'bbbb', 'aaaa']) await appendFile('lines', line);
  });
  await expect(appending).rejects.toThrow('The host stopped');
  await kill.struck();
  expect(await readFile(join(host.workspace, 'lines'), 'utf8')).toBe('aaaabbbbaaaab');
});
