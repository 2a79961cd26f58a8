/**
 * Every package carries zod, but a process needs it only once. The first plugin to load puts its copy under the
 * hash of its content, and the others use that one. A release with another zod has another hash, so none are mixed.
 */
import { hash } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';

/** Each of these brings code that no plugin uses, such as fifty languages. To import one fails the build. */
const LEFT_OUT = new Set([
  'default',
  'z',
  'core',
  'locales',
  'util',
  'regexes',
  'compile',
  'withParser',
  'fromJSONSchema',
  'deepPartial',
]);

const NAMESPACE = 'shared-zod';
const COPY = 'zod.js';

/** `metafile` tells what the copy is made of. */
export async function sharedZod(appDir: string): Promise<{ plugin: Plugin; metafile: Metafile }> {
  const zod = createRequire(join(appDir, 'package.json'))('zod') as object;
  const names = Object.keys(zod).filter((name) => !LEFT_OUT.has(name));
  const { outputFiles, metafile } = await build({
    absWorkingDir: appDir,
    stdin: { contents: `export { ${names.join()} } from 'zod';`, resolveDir: appDir },
    bundle: true,
    format: 'esm',
    minify: true,
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  const copy = outputFiles.map(({ text }) => text).join('');

  const plugin: Plugin = {
    name: NAMESPACE,
    setup(bundler) {
      bundler.onResolve({ filter: /^zod(?:\.js)?$/ }, ({ path }) => ({ path, namespace: NAMESPACE }));
      bundler.onLoad({ filter: /^/, namespace: NAMESPACE }, ({ path }) =>
        path === COPY ? { contents: copy, loader: 'copy' } : { contents: facadeOf(copy, names) },
      );
    },
  };
  return { plugin, metafile };
}

/** What `import * as z from 'zod'` gets. The names that a plugin does not use are dropped from it. */
function facadeOf(copy: string, names: readonly string[]): string {
  const key = `dsh-tack/zod/${hash('sha256', copy, 'base64url')}`;
  return [
    `const zod = await (globalThis[Symbol.for('${key}')] ??= import('${COPY}'));`,
    ...names.map(
      (name) =>
        `const z_${name} = /* @__PURE__ */ Reflect.get(zod, '${name}'); export { z_${name} as ${name} };`,
    ),
  ].join('\n');
}
