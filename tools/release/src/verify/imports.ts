/** Everything that a tarball imports is in it, declared by it, or supplied by Node, the host or the page. */
import { existsSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import { init, parse } from 'es-module-lexer';
import { PAGE_MODULES } from '@dsh-tack/build';
import type { Package } from '../workspace/packages.ts';
import { BUNDLE } from './files.ts';
import { textsOf, type Tarball } from './tarball.ts';

const CLIENT = 'lib/client.js';

/** The one host package that every version has. A static import of another could fail the whole module. */
const ALWAYS_IN_HOST = '@deepseek-ai/schemastery';

/** Native speed-ups that `ws` and discord.js try to load, and do without. */
const OPTIONAL = ['bufferutil', 'utf-8-validate', 'zlib-sync'];

await init;

export function importFaults(tarball: Tarball, { root }: Package): string[] {
  const { files, manifest } = tarball;

  function isSupplied(path: string, specifier: string, isStatic: boolean): boolean {
    if (isBuiltin(specifier)) return true;
    if (specifier.startsWith('.')) return files.has(posix.join(path, '..', specifier));
    if (specifier.startsWith('#')) return specifier in (manifest.imports ?? {});
    const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
    if (name === ALWAYS_IN_HOST || name in (manifest.dependencies ?? {})) return true;
    const isInHost = name.startsWith('@deepseek-ai/') && existsSync(join(root, 'node_modules', name));
    return !isStatic && (isInHost || OPTIONAL.includes(name));
  }

  function missingFrom(path: string, source: string): string[] {
    if (path === CLIENT)
      return calls(source, /(?<![\w.])require\("([^"]+)"\)/g).filter((name) => !PAGE_MODULES.includes(name));
    // The lexer marks a static import with -1. A bundled CommonJS package's `require` is spelt `__require`.
    const imports = parse(source)[0].flatMap(({ n, d }) =>
      n === undefined || isSupplied(path, n, d === -1) ? [] : n,
    );
    const required = calls(source, /\b__require\("([^"]+)"\)/g).filter(
      (name) => !isSupplied(path, name, false),
    );
    return [...imports, ...required];
  }

  return textsOf(tarball, BUNDLE).flatMap(([path, source]) =>
    [...new Set(missingFrom(path, source))].map((name) => `${path} imports ${name}, which may not be there`),
  );
}

function calls(source: string, pattern: RegExp): string[] {
  return [...source.matchAll(pattern)].flatMap(([, name]) => name ?? []);
}
