import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '@dsh-tack/testkit';
import { hostSharp } from '../src/plugin/sharp.ts';

const STORE = 'node_modules/@deepseek-ai/dsh-attachment-local';

async function pluginBeside(files) {
  const root = await scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text);
  }
  return join(root, 'plugin.js');
}

test('is the working sharp of the installed host', async () => {
  const image = hostSharp()({ create: { width: 3, height: 2, channels: 3, background: 'red' } });
  expect((await image.png().toBuffer({ resolveWithObject: true })).info).toMatchObject({ width: 3 });
});

test("is the store's nested copy, not one that another plugin brought", async () => {
  const plugin = await pluginBeside({
    [`${STORE}/index.js`]: '',
    [`${STORE}/node_modules/sharp/index.js`]: 'module.exports = "nested";',
    'node_modules/sharp/index.js': 'module.exports = "other";',
  });
  expect(hostSharp(plugin)).toBe('nested');
});

test('says so when it does not load', async () => {
  const plugin = await pluginBeside({
    [`${STORE}/index.js`]: '',
    [`${STORE}/node_modules/sharp/index.js`]: 'throw new Error("No binary for this platform");',
  });
  expect(() => hostSharp(plugin)).toThrow('has no working image library');
});
