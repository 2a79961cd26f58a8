/** A packed plugin, read into memory. */
import { entries } from 'tar';

interface PackedManifest {
  readonly name?: string;
  readonly version?: string;
  readonly engines?: { readonly dsh?: string };
  readonly repository?: { readonly url?: string };
  readonly scripts?: Readonly<Record<string, string>>;
  readonly exports?: Readonly<Record<string, string>>;
  readonly imports?: Readonly<Record<string, string>>;
  readonly bin?: Readonly<Record<string, string>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly dsh?: { readonly bundle?: { readonly patch?: string } };
}

export interface Tarball {
  readonly bytes: Buffer;
  /** By path inside the package. */
  readonly files: ReadonlyMap<string, Buffer>;
  /** Links, folders, repeats, and anything outside the package's folder. */
  readonly oddEntries: readonly string[];
  readonly manifest: PackedManifest;
}

export async function readTarball(bytes: Buffer): Promise<Tarball> {
  const files = new Map<string, Buffer>();
  const oddEntries: string[] = [];
  for await (const entry of entries(bytes)) {
    const path = entry.path.replace(/^package\//, '');
    const isInside = path !== entry.path && !path.split('/').includes('..');
    if (entry.type === 'File' && isInside && !files.has(path))
      files.set(path, Buffer.from(await entry.bytes()));
    else oddEntries.push(entry.path);
  }
  const manifest = JSON.parse(files.get('package.json')?.toString() ?? '{}') as PackedManifest;
  return { bytes, files, oddEntries, manifest };
}

export function textsOf({ files }: Tarball, pattern: RegExp): [path: string, text: string][] {
  return [...files].filter(([path]) => pattern.test(path)).map(([path, bytes]) => [path, bytes.toString()]);
}
