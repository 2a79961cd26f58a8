/** The half that runs in Node. Everything is inlined except `dependencies` and what the host supplies. */
import { build, type Metafile, type Plugin } from 'esbuild';
import { entryPointsIn, type Manifest } from './manifest.ts';
import { oneBootChunk } from './one-boot-chunk.ts';
import { precomputed } from './precomputed.ts';
import { sharedZod } from './shared-zod.ts';

// Inlined CommonJS packages still call `require` for Node's own modules.
const REQUIRE_SHIM = `import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);`;

export async function bundleHost(appDir: string, manifest: Manifest): Promise<Metafile[]> {
  const zod = await sharedZod(appDir);
  const plugins = [zod.plugin, precomputed];
  // Threads and commands are built apart from the rows, since they run without the host and must not load a row.
  return [
    zod.metafile,
    await bundle(appDir, manifest, entryPointsIn(manifest.exports), [...plugins, oneBootChunk(appDir)]),
    await bundle(appDir, manifest, entryPointsIn(manifest.imports, manifest.bin), plugins),
  ];
}

async function bundle(
  appDir: string,
  manifest: Manifest,
  entryPoints: string[],
  plugins: Plugin[],
): Promise<Metafile> {
  const { metafile } = await build({
    absWorkingDir: appDir,
    entryPoints,
    outdir: 'lib',
    bundle: true,
    // Code behind `import()` becomes its own file, so an unused feature costs nothing at boot.
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    assetNames: 'chunks/[name]-[hash]',
    format: 'esm',
    platform: 'node',
    target: 'node22.19',
    mainFields: ['module', 'main'],
    external: ['@deepseek-ai/*', ...Object.keys(manifest.dependencies ?? {})],
    alias: manifest.alias ?? {},
    plugins,
    banner: { js: REQUIRE_SHIM },
    // Names and lines stay as written: stack traces are readable, and so is the code people trust.
    minifySyntax: true,
    legalComments: 'none',
    metafile: true,
    logLevel: 'warning',
    logOverride: { 'import-is-undefined': 'error' },
  });
  return metafile;
}
