/**
 * esbuild makes a file for each set of entry points that share code, so every `import()` cuts the boot into more
 * files, and Node pays for each. When all that loads later also imports the plugin, the boot's code stays together.
 */
import { relative, resolve } from 'node:path';
import type { Plugin } from 'esbuild';

const NAMESPACE = 'on-first-use';

export function oneBootChunk(appDir: string): Plugin {
  return {
    name: NAMESPACE,
    setup(bundler) {
      bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) =>
        kind === 'dynamic-import'
          ? { path: relative(appDir, resolve(resolveDir, path)).replaceAll('\\', '/'), namespace: NAMESPACE }
          : undefined,
      );
      bundler.onLoad({ filter: /^/, namespace: NAMESPACE }, ({ path }) => ({
        contents: `import './src/index.ts'; export * from ${JSON.stringify(`./${path}`)};`,
        resolveDir: appDir,
      }));
    },
  };
}
