/** Reads what a host left in its home, as text. */
import { glob, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { zstdDecompressSync } from 'node:zlib';

export interface HomeFile {
  /** Relative to the home, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

/** Every file apart from the installed packages. Session logs are decompressed. */
export async function readHome(home: string): Promise<HomeFile[]> {
  const entries = await Array.fromAsync(
    glob('**/{*,.*}', { cwd: home, withFileTypes: true, exclude: ({ name }) => name === 'node_modules' }),
  );
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return Promise.all(
    files.map(async (file) => {
      // A running host renames its temporary files away.
      const bytes = await readFile(file).catch(() => Buffer.alloc(0));
      const path = relative(home, file).replaceAll('\\', '/');
      return { path, text: (path.endsWith('.zstd') ? decompress(bytes) : bytes).toString() };
    }),
  );
}

/** A killed host can leave its last frame torn. */
function decompress(bytes: Buffer): Buffer {
  return zstdDecompressSync(bytes, { finishFlush: 1 });
}
