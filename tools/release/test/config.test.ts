/** Whatever repeats `release-config.json` must agree with it. */
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import which from 'which';
import { parse } from 'yaml';
import { APPS, REPOSITORY, scratchFolder } from '@dsh-tack/testkit';
import { notesOf } from '../src/stage/notes.ts';
import { readPackages } from '../src/workspace/packages.ts';
import { ENTRY } from './tarballs.ts';

const read = (path) => readFile(join(REPOSITORY, path), 'utf8');
const packages = await readPackages(REPOSITORY);
const actionlint = await which('actionlint', { nothrow: true });

test('lists every app once', () => {
  expect(packages.map(({ project }) => project).sort()).toEqual(APPS);
});

test('the pnpm that Nx is told of is the one that is installed', async () => {
  const { packageManager, devDependencies } = JSON.parse(await read('package.json'));
  expect(packageManager).toBe(`pnpm@${devDependencies.pnpm}`);
});

test.each(packages)('$project has the same tags in Nx, and notes for its version', async (pkg) => {
  const { release } = JSON.parse(await read('nx.json'));
  expect(release.releaseTag.pattern.replace('{projectName}', pkg.project)).toBe(pkg.tagPattern);
  expect(await notesOf(pkg)).not.toBe('');
  await expect(notesOf({ ...pkg, version: '0.1' })).rejects.toThrow('says nothing under "## 0.1"');
});

test.each([
  ['tagPattern', 'sample'],
  ['channel', 'next'],
  ['hostRange', 'newest'],
  ['maxTarballKiB', '200'],
  ['folder', '../sample'],
])('refuses the %s %j', async (field, value) => {
  const root = await scratchFolder();
  await writeFile(
    join(root, 'release-config.json'),
    JSON.stringify({ packages: [{ ...ENTRY, [field]: value }] }),
  );
  await expect(readPackages(root)).rejects.toThrow(`packages[0].${field}`);
});

describe.each(await readdir(join(REPOSITORY, '.github/workflows')))('the workflow %s', (file) => {
  const path = `.github/workflows/${file}`;

  test('names no plugin, so that it cannot fall behind the list', async () => {
    const text = await read(path);
    expect(APPS.filter((app) => text.includes(app))).toEqual([]);
  });

  test('is bounded, pins its actions, keeps expressions out of scripts, and writes only to publish', async () => {
    const { permissions, concurrency, jobs } = parse(await read(path));
    expect(permissions).toEqual({});
    expect(concurrency.group).toBeDefined();
    for (const [name, job] of Object.entries(jobs)) {
      expect(job['timeout-minutes']).toBeGreaterThan(0);
      if (name !== 'publish') {
        expect(job.permissions).toEqual({ contents: 'read' });
        expect(JSON.stringify(job)).not.toContain('secrets.');
      }
      for (const step of job.steps) {
        if (step.run) expect(step.run).not.toContain('${{');
        else expect(step.uses).toMatch(/^actions\/[\w-]+@[0-9a-f]{40}$/);
        if (step.uses?.startsWith('actions/checkout')) expect(step.with['persist-credentials']).toBe(false);
      }
    }
  });

  (actionlint ? test : test.skip)(
    'is clean under actionlint (skipped unless that is on the PATH)',
    async () => {
      const { stdout, exitCode } = await execa(actionlint, [path], { cwd: REPOSITORY, reject: false });
      expect({ stdout, exitCode }).toEqual({ stdout: '', exitCode: 0 });
    },
  );
});
