import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { hostingOf } from '@dsh-tack/stand-ins/github';
import { afterTest, eventually, scratchFolder } from '@dsh-tack/testkit';
import {
  calling,
  GATE_OFF,
  runTool,
  startCompanion,
  startGitHub,
  TOKEN,
  useSettings,
  useToken,
} from '../companion.ts';

const BASIC = btoa(`x-access-token:${TOKEN}`);
const NAME = 'github_clone_repository';

const NEXT_TOKEN = 'ghp_nextToken0123456789abcdefghijk';

let github, host, session, outside, userConfig;
const gitRequests = () => github.requests.filter(({ path }) => path.includes('.git/'));
const inWorkspace = (...steps) => join(host.workspace, ...steps);
const git = (folder, ...args) =>
  execFileSync('git', ['-C', inWorkspace(folder), ...args], { encoding: 'utf8' }).trim();

/** As the session's agent, so that its workspace and sandbox apply. */
const clone = (args) =>
  host.evaluate(
    async (ctx, { id, name, args }) => {
      globalThis.abort = new AbortController();
      const call = { name, arguments: args, callId: crypto.randomUUID(), signal: globalThis.abort.signal };
      const { content } = await ctx.tools.execute({ ...call, agent: ctx.agents.get(id) });
      return content[0].text;
    },
    { id: session.id, name: NAME, args },
  );

const settingsOf = async (namespace) => (await host.call(`${namespace}/settings/read`)).value;

/** Spoils one of the host's calls in the workspace. `breakDisk` knows only those that write bytes. */
const spoil = (call, skip, effect) =>
  host.evaluate(
    (_ctx, fault) => {
      const { promises } = process.getBuiltinModule('node:fs');
      const real = promises[fault.call];
      const use = (implementation) => {
        promises[fault.call] = implementation;
        process.getBuiltinModule('node:module').syncBuiltinESMExports();
      };
      use((path, ...others) => {
        if (!String(path).startsWith(fault.workspace) || fault.skip-- > 0) return real(path, ...others);
        use(real);
        if (fault.effect === 'hang') return new Promise(() => undefined);
        return Promise.reject(Object.assign(new Error('No space left on device'), { code: 'ENOSPC' }));
      });
    },
    { call, skip, effect, workspace: host.workspace },
  );

beforeAll(async () => {
  outside = await scratchFolder();
  const hook = { executable: `#!/bin/sh\nenv > ${outside}/hook-ran\n` };
  const files = { 'README.md': 'Hello\n', 'hooks/post-checkout': hook };
  const module = {
    '.gitmodules': '[submodule "lib"]\npath = lib\nurl = ../site.git\n',
    lib: { submodule: '../site.git', commit: 'a'.repeat(40) },
  };
  github = await startGitHub({
    'acme/site': { branches: { main: files, next: module }, formerNames: ['acme/old'] },
    'acme/vault': { private: true, branches: { main: files } },
    'acme/empty': {},
  });
  // Settings that people really have, each of which would expose the token or break the clone.
  userConfig = join(await scratchFolder(), 'gitconfig');
  await writeFile(
    userConfig,
    `[core]\nhooksPath = hooks\n[url "${outside}/mirror/"]\ninsteadOf = ${github.server.url}/\n[http]\nextraHeader = Authorization: Basic c3RhbGU=\n[trace2]\nnormalTarget = ${outside}/trace2\n`,
  );
  const config = { apiBaseUrl: github.apiUrl, enableCloneTools: true };
  host = await startCompanion(github.apiUrl, {
    rows: [{ id: 'github-tools', config }, GATE_OFF],
    env: {
      GIT_CONFIG_GLOBAL: userConfig,
      GIT_TRACE_CURL: `${outside}/trace`,
      GIT_TRACE_REDACT: '0',
      GIT_CONFIG_COUNT: '1',
    },
  });
  host.watchSecret(BASIC);
  await host.evaluate((ctx) => {
    const service = Object.getPrototypeOf(ctx.subprocess);
    const { spawn } = service;
    service.spawn = function (spec) {
      globalThis.argv.push(spec.argv);
      return spawn.call(this, spec);
    };
  });
});
beforeEach(async () => {
  github.requests.length = 0;
  for (const name of await readdir(host.workspace)) await rm(inWorkspace(name), { recursive: true });
  await host.evaluate(() => void (globalThis.argv = []));
  session = await host.newSession();
});

test('a private clone works, and its token is in no file, argument, output, trace or hook', async () => {
  const text = await clone({ repo: 'acme/vault' });
  expect(text).toBe(`Cloned acme/vault at main into ${inWorkspace('vault')}`);
  expect(git('vault', 'status', '--short', '--branch')).toBe('## main...origin/main');
  expect(git('vault', 'remote', 'get-url', 'origin')).toBe(`${github.server.url}/acme/vault.git`);
  expect(new Set(gitRequests().map(({ headers }) => headers.authorization))).toEqual(
    new Set([`Basic ${BASIC}`]),
  );

  const entries = await readdir(host.workspace, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const argv = await host.evaluate(() => globalThis.argv);
  expect(files).toContain(inWorkspace('vault/.git/config'));
  expect(argv).toHaveLength(1);
  const all = [
    JSON.stringify(argv),
    host.output,
    ...(await Promise.all(files.map((file) => readFile(file, 'latin1')))),
  ].join();
  for (const secret of [TOKEN, BASIC]) expect(all).not.toContain(secret);
  expect(await readdir(outside)).toEqual([]);
});

test('a public clone is anonymous, and takes a ref and a depth but no submodules', async () => {
  const text = await clone({
    repo: 'https://github.com/acme/site/tree/next',
    directory: 'a b/--c',
    depth: 1,
  });
  expect(text).toMatch(/at next into .*a b\/--c, to depth 1\nIts submodules were not cloned/);
  expect(git('a b/--c', 'log', '--format=%s')).toBe('Start next');
  expect(await readdir(inWorkspace('a b/--c/lib'))).toEqual([]);
  expect(new Set(gitRequests().map(({ headers }) => headers.authorization))).toEqual(new Set([undefined]));
});

test('with no token, the gate still asks, and a public clone works', async () => {
  await useToken(host, undefined);
  await useSettings(host, { mode: 'writes' }, 'github-gate');
  await host.evaluate(
    (ctx) => void ctx.on('approval/request', async () => 'allowed-once', { prepend: true }),
  );
  host.model.script = calling(NAME, { repo: 'acme/site', directory: '.' });
  const { events } = await session.ask('Go');
  expect(events.find(({ type }) => type === 'approval/asked').data.reason).toContain(
    `clone acme/site into ${host.workspace} on this machine.`,
  );
  expect((await readdir(host.workspace)).sort()).toEqual(['.git', 'README.md', 'hooks']);
});

test('a server in private mode is given the token for a public repository too', async () => {
  hostingOf(github.world).isPrivateMode = true;
  afterTest(() => void (hostingOf(github.world).isPrivateMode = false));
  expect(await clone({ repo: 'acme/empty' })).toMatch(/^Cloned.*\nIt has no files/);
  await useToken(host, undefined);
  expect(await clone({ repo: 'acme/site' })).toMatch(/^Failed \(401\).*wants a token/);
});

test.each([
  ['../elsewhere', 'is outside'],
  ['../shop-2', 'is outside'],
  ['link/new', 'is outside'],
  ['broken', 'cannot be a folder'],
  ['full/file/new', 'cannot be a folder'],
  ['full', 'not an empty folder'],
  ['full/file', 'not an empty folder'],
  ['full/.GIT/hooks', '.git folder'],
])('the directory %s is refused before any request', async (directory, reason) => {
  await mkdir(inWorkspace('full'));
  await writeFile(inWorkspace('full/file'), 'mine');
  await symlink(outside, inWorkspace('link'));
  await symlink(join(outside, 'absent'), inWorkspace('broken'));
  expect(await clone({ repo: 'acme/site', directory })).toContain(reason);
  expect([github.requests, await readdir(outside)]).toEqual([[], []]);
});

test('a read-only session is refused', async () => {
  await host.evaluate(
    (ctx, id) => void ctx.sessions.get(id).append('sandbox/mode', { mode: 'read-only' }),
    session.id,
  );
  expect(await clone({ repo: 'acme/site' })).toContain('This session is read-only');
  expect(await readdir(host.workspace)).toEqual([]);
});

test('workspaceRoot takes clones, with or without a session', async () => {
  expect((await runTool(host, NAME, { repo: 'acme/site' })).text).toContain('There is no workspace');
  const workspaceRoot = join(await scratchFolder(), 'clones');
  await useSettings(host, { workspaceRoot });
  await runTool(host, NAME, { repo: 'acme/site' });
  await clone({ repo: 'acme/vault' });
  expect((await readdir(workspaceRoot)).sort()).toEqual(['site', 'vault']);
});

test('G11: a rename is followed, but not out of the allowlist', async () => {
  expect(await clone({ repo: 'acme/old' })).toContain('Cloned acme/site');
  await useSettings(host, { allowedRepositories: ['acme/old'] });
  github.requests.length = 0;
  expect(await clone({ repo: 'acme/old', directory: 'again' })).toContain(
    'acme/site is not in the allowedRepositories',
  );
  expect(gitRequests()).toEqual([]);
});

test('G11: git follows no redirect, even for a rename that comes after the check', async () => {
  const repository = github.world.addRepository('acme/moving', { private: true });
  github.onRequest = ({ path }) => {
    if (path.includes('.git/'))
      Object.assign(repository, { fullName: 'acme/moved', formerNames: ['acme/moving'] });
  };
  afterTest(() => void (github.onRequest = () => undefined));
  expect(await clone({ repo: 'acme/moving' })).toContain('The server redirected git');
  expect(gitRequests()).toHaveLength(1);
});

test('a failed clone is explained, and leaves only what was there', async () => {
  await mkdir(inWorkspace('kept'));
  expect(await clone({ repo: 'acme/site', directory: 'kept/a/b', ref: 'master' })).toMatch(
    /^Failed \(404\).*the default branch is main/,
  );
  github.failNext(/^POST .*git-upload-pack/, 'cut-body');
  expect(await clone({ repo: 'acme/vault', directory: 'kept' })).toMatch(
    /^Failed \(502\).*Check the network.*\ngit said:/,
  );
  expect(await readdir(host.workspace, { recursive: true })).toEqual(['kept']);
});

test('an aborted clone leaves nothing of its own, and keeps what somebody else saved meanwhile', async () => {
  github.failNext(/^POST .*git-upload-pack/, 'hang-after');
  const cloning = clone({ repo: 'acme/vault', directory: 'new/vault' });
  await eventually(() => expect(gitRequests()).toHaveLength(2));
  expect(existsSync(inWorkspace('new/vault'))).toBe(true);
  await writeFile(inWorkspace('new/notes.txt'), 'mine');
  await host.evaluate(() => globalThis.abort.abort());
  expect(await cloning).toMatch(/abort/i);
  expect(await readdir(host.workspace, { recursive: true })).toEqual(['new', 'new/notes.txt']);
});

/** Git is a process of its own, which `breakDisk` does not reach. Its template makes it write its reflog to a full device. */
(existsSync('/dev/full') ? test : test.skip)(
  'a disk that fills under git leaves nothing, and is named',
  async () => {
    const template = await scratchFolder();
    await mkdir(join(template, 'logs'));
    await symlink('/dev/full', join(template, 'logs/HEAD'));
    const configure = (...args) => execFileSync('git', ['config', '--file', userConfig, ...args]);
    configure('init.templateDir', template);
    afterTest(() => void configure('--unset', 'init.templateDir'));
    expect(await clone({ repo: 'acme/site', directory: 'a/b' })).toMatch(
      /^Failed \(507\).*Check the free space[^]*No space left/,
    );
    expect(await readdir(host.workspace)).toEqual([]);
  },
);

test.each([
  ['mkdir', 0],
  ['mkdtemp', 0],
  ['rename', 1],
])('a disk that is full at our own %s leaves nothing, and is named', async (call, skip) => {
  await spoil(call, skip, 'full');
  expect(await clone({ repo: 'acme/site', directory: 'a/b' })).toMatch(/^Failed \(507\).*\(ENOSPC\)/);
  expect(await readdir(host.workspace)).toEqual([]);
  expect(await clone({ repo: 'acme/site', directory: 'a/b' })).toMatch(/^Cloned/);
});

test('a full disk keeps the settings, the gate and the token as they were', async () => {
  const stored = () => Promise.all(['github-tools', 'github-gate'].map(settingsOf));
  const before = await stored();
  host.watchSecret(NEXT_TOKEN);
  const saves = {
    'acme/lost': () => useSettings(host, { allowedRepositories: ['acme/lost'] }),
    github_lost: () => useSettings(host, { excludeTools: ['github_lost'] }, 'github-gate'),
    [NEXT_TOKEN]: () => useToken(host, NEXT_TOKEN),
  };
  for (const [containing, save] of Object.entries(saves)) {
    const full = host.breakDisk({ path: host.home, containing, effect: 'full' });
    await expect(save()).rejects.toThrow('Free some disk space');
    full.mend();
  }
  expect(await stored()).toEqual(before);
  expect(await clone({ repo: 'acme/vault' })).toMatch(/^Cloned/);
});

test('a kill during a save and two clones keeps the settings, and leaves no half of a repository', async () => {
  await clone({ repo: 'acme/site', directory: 'finished' });
  await useSettings(host, { allowedRepositories: ['acme/site'] });
  const before = await settingsOf('github-tools');
  await spoil('rename', 2, 'hang');
  clone({ repo: 'acme/site', directory: 'moving' }).catch(() => undefined);
  await eventually(async () => expect(await readdir(inWorkspace('moving'))).toHaveLength(3));
  github.requests.length = 0;
  github.failNext(/^POST .*git-upload-pack/, 'hang-after');
  clone({ repo: 'acme/site', directory: 'fetching' }).catch(() => undefined);
  await eventually(() => expect(gitRequests()).toHaveLength(2));

  const kill = host.breakDisk({ path: 'settings.yaml', containing: 'acme/lost', effect: 'kill' });
  await expect(useSettings(host, { allowedRepositories: ['acme/lost'] })).rejects.toThrow();
  await kill.struck();
  await host.start();
  session = await host.newSession();

  expect(await settingsOf('github-tools')).toEqual(before);
  expect(git('finished', 'status', '--short', '--branch')).toBe('## main...origin/main');
  for (const [directory, fix] of [
    ['fetching', 'delete that and try again'],
    ['moving', 'may be only a part of that clone'],
  ]) {
    const left = await readdir(inWorkspace(directory));
    expect(left).not.toContain('.git');
    expect(await clone({ repo: 'acme/site', directory })).toMatch(RegExp(`holds \\.cloning-\\w+, .*${fix}`));
    expect(await readdir(inWorkspace(directory))).toEqual(left);
  }
  // The host does not clear its own lock after a kill, and the settings are yet to be restored.
  await rm(join(host.home, 'settings.yaml.lock'), { force: true });
});
