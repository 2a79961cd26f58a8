import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readFile, glob } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import semver from 'semver';
import { parse } from 'yaml';
import { APPS, REPOSITORY, scratchFolder, tarballOf } from '@dsh-tack/testkit';

const ROWS = {
  'better-harness': ['better-harness'],
  channels: ['dsh-channels', 'dsh-channels-projects'],
  'github-companion': ['github-tools', 'github-permission-gate', 'dsh-github-usage'],
  'github-copilot': ['github-copilot'],
  'side-chat': ['side-chat'],
};

test('SHA256SUMS matches the five tarballs', async () => {
  const sums = readFileSync(join(REPOSITORY, 'dist/packages/SHA256SUMS'), 'utf8').trim().split('\n');
  expect(APPS).toEqual(Object.keys(ROWS));
  expect(sums.map((line) => line.split(' ')[0])).toEqual(
    APPS.map((app) =>
      createHash('sha256')
        .update(readFileSync(tarballOf(app)))
        .digest('hex'),
    ),
  );
});

describe.each(APPS)('the tarball of %s', (app) => {
  let folder, manifest;
  const read = (path) => readFile(join(folder, path), 'utf8');

  beforeAll(async () => {
    const scratch = await scratchFolder();
    await execa('tar', ['-xzf', tarballOf(app)], { cwd: scratch });
    folder = join(scratch, 'package');
    manifest = JSON.parse(await read('package.json'));
  });

  test('inserts its public rows, each from a module that it exports', async () => {
    const rows = parse(await read(manifest.dsh.bundle.patch)).flatMap(({ insert }) => insert);
    expect(rows.map(({ id }) => id)).toEqual(ROWS[app]);
    for (const { name } of rows)
      expect(await read(manifest.exports[name.replace(manifest.name, '.')])).toContain('apply');
  });

  test("passes every host's compatibility gate", () => {
    for (const version of ['0.1.0-rc.8', '0.1.5-rc.2', '0.2.2-rc.5']) {
      expect(semver.satisfies(version, manifest.engines.dsh, { includePrerelease: true })).toBe(true);
    }
    expect(manifest.peerDependencies).toBeUndefined();
  });

  test('has a manual and its licences, and neither sources nor install scripts', async () => {
    expect(await read('README.md')).toContain(manifest.name);
    expect(await read('LICENSE')).toContain('MIT License');
    expect(await read('lib/THIRD_PARTY_NOTICES.txt')).toContain('zod');
    expect(await Array.fromAsync(glob('{src,test}', { cwd: folder }))).toEqual([]);
    expect(manifest.scripts).toBeUndefined();
    expect(JSON.stringify(manifest)).not.toContain('workspace:');
  });

  test("statically imports only Node's modules, its own files and the host's schema library", async () => {
    const files = await Array.fromAsync(glob('lib/**/*.js', { cwd: folder, exclude: ['lib/client.js'] }));
    const sources = await Promise.all(files.map(read));
    const imports = sources.flatMap((source) => [
      ...source.matchAll(/^(?:import|\} from|export .* from)[^"\n]*"([^"]+)";$/gm),
    ]);
    const outside = imports
      .map(([, name]) => name)
      .filter((name) => !name.startsWith('.') && !isBuiltin(name));
    expect([...new Set(outside)]).toEqual(['@deepseek-ai/schemastery']);
    expect(sources.join('')).not.toContain(REPOSITORY);
  });

  test('registers its browser half, which needs only React and the primitives', async () => {
    let registration;
    const source = await read(manifest.exports['./client']);
    runInNewContext(source, { window: { __ModuleLoader__: { load: (value) => (registration = value) } } });
    expect(registration.id).toBe(manifest.name);
    const required = [...source.matchAll(/\brequire\("([^"]+)"\)/g)].map(([, name]) => name);
    expect(required).toContain('react');
    expect(required.filter((name) => !/^react|^@deepseek-ai\/dsh-client-ui-primitives$/.test(name))).toEqual(
      [],
    );
    // A value import of a contract brings the whole of zod. `zod/mini`, which has no class of this name, is small.
    expect(source).not.toContain('"ZodError"');
  });
});
