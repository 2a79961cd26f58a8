import { execFile } from 'node:child_process';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, expect, test } from '@jest/globals';
import { GitHubStandIn } from '../../src/github/index.ts';

const cleanUps = [];
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

async function start() {
  const github = await GitHubStandIn.start({
    tokens: { good: { login: 'acme' } },
    repositories: {
      'acme/vault': { private: true, branches: { main: { 'src/a.txt': 'a\n' }, next: { 'b.txt': 'b\n' } } },
      'acme/empty': {},
    },
  });
  cleanUps.push(() => github.close());
  return github;
}

test('git clones sound objects, and only with the token', async () => {
  const github = await start();
  const { path: cwd, remove } = await mkdtempDisposable(join(tmpdir(), 'clone-'));
  cleanUps.push(remove);
  const env = { PATH: process.env.PATH, GIT_TERMINAL_PROMPT: '0' };
  const git = (...args) => promisify(execFile)('git', args, { cwd, env });
  const clone = (token) =>
    git(
      '-c',
      `http.extraheader=Authorization: Basic ${btoa(`x:${token}`)}`,
      'clone',
      `${github.server.url}/acme/vault.git`,
    );

  await expect(clone('bad')).rejects.toThrow('could not read Username');
  await clone('good');
  await git('-C', join(cwd, 'vault'), 'fsck', '--strict');
  const { stdout } = await git('-C', join(cwd, 'vault'), 'rev-parse', 'origin/next');
  expect(stdout.trim()).toBe(github.world.repository('acme/vault').git.refs.get('heads/next'));
});

test.each([
  ['empty/commits', 409],
  ['vault/commits', 200],
  ['vault/commits?sha=absent', 404],
  ['vault/commits/next', 200],
  ['vault/commits/absent', 422],
  ['vault/compare/main...next', 200],
  ['vault/compare/main...absent', 404],
  ['vault/branches', 200],
])('%s answers %i', async (path, status) => {
  const github = await start();
  const reply = await fetch(`${github.apiUrl}/repos/acme/${path}`, {
    headers: { authorization: 'Bearer good' },
  });
  expect([reply.status, github.violations]).toEqual([status, []]);
});
