import { join } from 'node:path';
import { readFile } from 'node:fs/promises';
import { create, WriteEntry } from 'tar';
import { scratchFolder } from '@dsh-tack/testkit';

export const ENTRY = {
  name: '@dsh-tack/sample',
  folder: 'apps/sample',
  tagPattern: 'sample-v{version}',
  channel: 'latest',
  hostRange: '>=0.1.0',
  maxTarballKiB: 2,
};

/** The least that passes. In `files`, undefined removes a file and an object is a tar entry's own fields. */
export async function sampleTarball({ manifest = {}, files = {} } = {}) {
  const contents = {
    'package.json': JSON.stringify({
      ...{ name: ENTRY.name, version: '1.0.0', engines: { dsh: ENTRY.hostRange } },
      ...{ exports: { '.': './lib/index.js' }, ...manifest },
    }),
    'README.md': '# Sample',
    LICENSE: 'MIT License',
    'cordis.patch.yml': '[]',
    'lib/index.js': 'import "node:fs";\n// ../../node_modules/.pnpm/zod@4/node_modules/zod/index.js\n',
    'lib/THIRD_PARTY_NOTICES.txt': 'zod 4.0.0 (MIT)\n\nMIT License',
    ...files,
  };
  const entries = Object.entries(contents)
    .filter(([, body]) => body !== undefined)
    .map(([path, body]) => {
      const fields = { path: `package/${path}`, mode: 0o644, mtime: new Date(0) };
      return typeof body === 'string' ? new WriteEntry(fields, body) : new WriteEntry({ ...fields, ...body });
    });
  const file = join(await scratchFolder(), 'sample.tgz');
  await create({ file, gzip: true, portable: true }, entries);
  return readFile(file);
}
