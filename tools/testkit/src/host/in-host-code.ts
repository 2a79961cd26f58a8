/**
 * The testkit's code that runs in every host, as JavaScript. Node's own type stripping would add its
 * time and memory to each host and thread, and so to both sides of every benchmark.
 */
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { REPOSITORY } from '../paths.ts';

function compiled(source: string): string {
  const [output] = buildSync({
    entryPoints: [fileURLToPath(new URL(source, import.meta.url))],
    bundle: true,
    platform: 'node',
    format: 'esm',
    outdir: join(REPOSITORY, '.tack/in-host'),
    entryNames: '[name]-[hash]',
    write: false,
  }).outputFiles;
  if (!output) throw new Error(`Nothing was built from ${source}.`);

  if (!existsSync(output.path)) {
    // Another worker's host may be reading it.
    const draft = `${output.path}.${process.pid}`;
    mkdirSync(dirname(draft), { recursive: true });
    writeFileSync(draft, output.contents);
    renameSync(draft, output.path);
  }
  return pathToFileURL(output.path).href;
}

export const GUARD = compiled('../guards/preload.ts');
export const PROBE = compiled('probe.ts');
