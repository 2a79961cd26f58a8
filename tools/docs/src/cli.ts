/** `npm run docs` rewrites the generated tables. `npm run docs -- --screenshots [<app>…]` retakes the pictures. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { execaNode } from 'execa';
import { APPS, REPOSITORY } from '@dsh-tack/testkit';
import { takeScreenshot } from './screenshots/take.ts';
import { stalePages } from './tables/pages.ts';

const { values, positionals } = parseArgs({
  options: { screenshots: { type: 'boolean', default: false } },
  allowPositionals: true,
});

if (values.screenshots) {
  await execaNode('tools/start/src/pack.ts', { cwd: REPOSITORY });
  for (const app of positionals.length > 0 ? positionals : APPS) console.log(await takeScreenshot(app));
} else {
  for (const { path, fresh } of await stalePages()) {
    await writeFile(join(REPOSITORY, path), fresh);
    console.log(path);
  }
}
