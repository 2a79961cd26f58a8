/** An app's `package.json` is the only description of what gets built. */
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { readonly name: string };
  readonly files?: readonly string[];
  readonly exports?: Readonly<Record<string, string>>;
  readonly imports?: Readonly<Record<string, string>>;
  readonly bin?: Readonly<Record<string, string>>;
  /** Packages that inlined code imports, each with the app's own file that takes its place. */
  readonly alias?: Readonly<Record<string, string>>;
  readonly dependencies?: Readonly<Record<string, string>>;
}

export const CLIENT_BUNDLE = './lib/client.js';

export async function readManifest(packageDir: string): Promise<Manifest> {
  return JSON.parse(await readFile(join(packageDir, 'package.json'), 'utf8')) as Manifest;
}

/** Every `lib/<name>.js` that these sections of a manifest name, apart from the browser bundle, comes from `src/<name>.ts`. */
export function entryPointsIn(...sections: Manifest['exports'][]): string[] {
  return sections
    .flatMap((section) => Object.values(section ?? {}))
    .filter((file) => file.endsWith('.js') && file !== CLIENT_BUNDLE)
    .map((file) => `src/${basename(file, '.js')}.ts`);
}
