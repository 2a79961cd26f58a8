/** Brings the docs' tables up to date. Run it with `node apps/github-companion/src/reference/write-docs.ts`. */
import { readFile, writeFile } from 'node:fs/promises';
import { TABLES, withTables } from './tables.ts';

for (const [page, tables] of Object.entries(TABLES)) {
  const file = new URL(`../../../../docs/github-companion/${page}`, import.meta.url);
  await writeFile(file, withTables(await readFile(file, 'utf8'), tables));
}
