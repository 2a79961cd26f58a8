import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { startHost } from '@dsh-tack/testkit';
import { LIB } from './fixtures/boot.ts';

/** Opens the records, tries to store each of `puts`, and reports what they then hold. */
const useRecords = (host, puts) =>
  host.evaluate(
    async (ctx, { lib, zod, puts }) => {
      const [{ openRecords }, z] = [await import(lib), await import(zod)];
      const records = await openRecords(ctx, {
        name: 'sample',
        version: 1,
        schema: z.object({ n: z.number() }),
      });
      const refusals = [];
      for (const [key, value] of Object.entries(puts))
        await records.put(key, value).catch((error) => refusals.push(error.message));
      return {
        entries: Object.fromEntries(records.entries()),
        unreadable: [...records.unreadable],
        refusals,
      };
    },
    { lib: LIB, zod: new URL('../node_modules/zod/index.js', import.meta.url).href, puts },
  );

test('records survive a kill, and one that is damaged or from a later release costs only itself', async () => {
  const host = await startHost();
  await useRecords(host, { kept: { n: 1 } });
  await host.kill();

  const file = join(host.home, 'storages/sample.json');
  const stored = JSON.parse(await readFile(file, 'utf8'));
  const strangers = { later: { format: 2, value: { n: 2 } }, damaged: { format: 1, value: 'x' } };
  Object.assign(stored.tables.records, strangers);
  await writeFile(file, JSON.stringify(stored));
  await host.start();

  expect(await useRecords(host, { later: { n: 9 }, added: { n: 3 } })).toEqual({
    entries: { kept: { n: 1 }, added: { n: 3 } },
    unreadable: ['later', 'damaged'],
    refusals: [expect.stringContaining('later release')],
  });
  expect(JSON.parse(await readFile(file, 'utf8')).tables.records).toMatchObject(strangers);
  expect(host.output).toContain('2 records of sample cannot be read');
});
