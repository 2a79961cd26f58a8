/** What a host needs of each package. What any tarball must be is verified in tools/release. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { beforeAll, describe, expect, test } from '@jest/globals';
import semver from 'semver';
import { parse } from 'yaml';
import { APPS, REPOSITORY, tarballOf, unpack } from '@dsh-tack/testkit';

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
    folder = await unpack(app);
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
  });

  test('registers its browser half, which is free of full zod', async () => {
    let registration;
    const source = await read(manifest.exports['./client']);
    runInNewContext(source, { window: { __ModuleLoader__: { load: (value) => (registration = value) } } });
    expect(registration.id).toBe(manifest.name);
    // A value import of a contract brings the whole of zod. `zod/mini`, which has no class of this name, is small.
    expect(source).not.toContain('"ZodError"');
  });
});
