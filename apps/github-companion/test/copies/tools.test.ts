import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { hostingOf } from '@dsh-tack/stand-ins/github';
import { afterTest } from '@dsh-tack/testkit';
import { COPY_TOOLS } from '../../src/copies/tools.ts';
import {
  connectTo,
  GATE_OFF,
  READ_ONLY_TOKEN,
  runTool,
  SITE,
  startCompanion,
  startGitHub,
  useSettings,
  useToken,
} from '../companion.ts';

const README = { main: { 'README.md': 'Hello\n' } };
const LIB = { repo: 'ada/lib' };

let github, host, world;
const run = (name, args) => runTool(host, `github_${name}`, args);
const writes = () => github.requests.filter(({ method }) => method !== 'GET');
const prompt = (name, args) =>
  COPY_TOOLS.find((tool) => tool.name === `github_${name}`).intent(args, connectTo(github));

beforeAll(async () => {
  github = await startGitHub(
    {},
    { organisations: { guild: { members: ['acme'] }, closed: { members: [] } } },
  );
  ({ world } = github);
  const config = { apiBaseUrl: github.apiUrl, enableGitDataTools: true, enableRepoCreation: true };
  host = await startCompanion(github.apiUrl, { rows: [{ id: 'github-tools', config }, GATE_OFF] });
});
beforeEach(() => {
  github.requests.length = 0;
  world.repositories.length = 0;
  world.isSparse = false;
  Object.assign(hostingOf(world), { forkDelayMs: 0, ignoresPrivate: false });
  world.addRepository('acme/site', {
    branches: { ...README, 'fix/cart': { a: 'a' }, stable: {} },
    protectedBranches: { stable: {} },
  });
  world.addRepository('ada/lib', { branches: README });
});

test.each([
  [{ repo: 'notes' }, 'acme/notes'],
  [{ repo: 'Acme/notes' }, 'acme/notes'],
  [{ owner: 'guild', repo: 'notes', auto_init: true }, 'guild/notes'],
])('%j creates the private %s', async (args, name) => {
  expect((await run('create_repository', args)).text).toMatch(
    new RegExp(`^Created the private repository ${name}`),
  );
  expect(world.repository(name).private).toBe(true);
  expect(world.repository(name).git.refs.size).toBe(args.auto_init ? 1 : 0);
});

test('no argument makes a repository public, and a server that does is called out', async () => {
  for (const extra of [{ private: false }, { visibility: 'public' }])
    expect((await run('create_repository', { repo: 'notes', ...extra })).isError).toBe(true);
  expect(github.requests).toEqual([]);
  hostingOf(world).ignoresPrivate = true;
  expect((await run('create_repository', { repo: 'notes' })).text).toMatch(
    /^WARNING: acme\/notes is NOT PRIVATE/,
  );
});

test.each([
  ['create_repository', { repo: 'SITE' }, 'acme/site already exists, and is public'],
  ['create_repository', { repo: 'ada/notes' }, 'cannot create repositories for ada'],
  ['create_repository', { repo: 'closed/notes' }, 'You need admin access'],
  ['fork_repository', SITE, 'is your own'],
  ['fork_repository', { ...LIB, name: 'site' }, 'acme/site exists and is not a fork of ada/lib'],
  ['sync_fork', SITE, 'is not a fork'],
  ['delete_branch', { ...SITE, branch: 'refs/heads/main' }, 'never deleted'],
  ['delete_branch', { ...SITE, branch: 'Fix/cart' }, 'has no branch "Fix/cart"'],
  ['delete_branch', { ...SITE, branch: 'stable' }, 'protected'],
])('%s with %j is refused', async (name, args, reason) => {
  expect((await run(name, args)).value).toMatchObject({
    ok: false,
    message: expect.stringContaining(reason),
  });
  expect(world.repositories.map(({ git }) => git.refs.size)).toEqual([3, 1]);
});

test('a token that may not create says which permission it lacks', async () => {
  await useToken(host, READ_ONLY_TOKEN);
  expect((await run('create_repository', { repo: 'notes' })).text).toContain('administration=write');
});

test.each([
  ['create_repository', { repo: 'notes' }],
  ['fork_repository', LIB],
  ['delete_branch', { ...SITE, branch: 'fix/cart' }],
])('G10: a lost reply to %s is looked up, and nothing is resent', async (name, args) => {
  github.failNext(/^(POST|DELETE)/, 'drop');
  expect((await run(name, args)).text).toMatch(/^Outcome unknown/);
  github.failNext(/^(POST|DELETE)/, 'gateway-receipt-after');
  expect((await run(name, args)).value).toMatchObject({ ok: true, recovered: true });
  expect(writes()).toHaveLength(2);
});

test('G11: destinations and upstreams obey the allowlist', async () => {
  world.addRepository('acme/tool', { parent: 'acme/site' });
  await useSettings(host, { allowedRepositories: ['ada/lib', 'acme/tool'] });
  const refused = async (name, args) =>
    expect((await run(name, args)).value.code).toBe('repository_not_allowed');
  await refused('create_repository', { repo: 'guild/notes' });
  await refused('fork_repository', { ...LIB, organization: 'guild' });
  expect(github.requests).toEqual([]);
  await refused('create_repository', { repo: 'notes' });
  await refused('fork_repository', LIB);
  await refused('sync_fork', { repo: 'acme/tool' });
  expect(writes()).toEqual([]);
});

test('a fork is waited for, and asking again makes no other', async () => {
  hostingOf(world).forkDelayMs = 200;
  const args = { ...LIB, organization: 'guild', name: 'ours' };
  expect((await run('fork_repository', args)).value).toMatchObject({
    full_name: 'guild/ours',
    existed: false,
    is_ready: true,
  });
  expect(world.repository('guild/ours').git.refs.size).toBe(1);
  for (const again of [args, { ...LIB, organization: 'guild' }])
    expect((await run('fork_repository', again)).text).toContain('ada/lib is already forked as guild/ours');
  expect(world.repositories).toHaveLength(3);
});

test('a fork that cannot be read yet is still reported', async () => {
  github.failNext(/^GET .*\/commits/, { secondaryLimitSeconds: 60 });
  expect((await run('fork_repository', LIB)).text).toMatch(
    /^Forked ada\/lib to acme\/lib.*\nIts commits cannot be read yet/,
  );
});

test('the prompts say what changes, and who will see a fork', async () => {
  world.addRepository('guild/vault', { private: true, collaborators: ['acme'], branches: README });
  expect(await prompt('fork_repository', { owner: 'ada', repo: 'lib' })).toMatch(
    /^create acme\/lib as a fork of ada\/lib\. The fork will be public/,
  );
  expect(await prompt('fork_repository', { owner: 'guild', repo: 'vault' })).toContain('will be private');
  expect(await prompt('create_repository', { repo: 'notes', description: 'Mine' })).toBe(
    'create the private repository acme/notes. Description: “Mine”',
  );
  expect(await prompt('delete_branch', { ...SITE, branch: 'fix/cart' })).toMatch(
    /^delete branch fix\/cart of acme\/site, now at \w{7}\./,
  );
  expect(writes()).toEqual([]);
});

test('a sync fast-forwards, merges, and leaves a conflict alone', async () => {
  const [upstream, fork] = [
    world.repository('ada/lib').git,
    world.addRepository('acme/lib', { parent: 'ada/lib' }).git,
  ];
  const sync = async (args) => (await run('sync_fork', { repo: 'acme/lib', ...args })).text;
  let time = Date.now() - 60_000;
  const commit = (git, files) => git.commit('main', { files, time: (time += 1000) });
  expect(await sync()).toBe('Branch main of acme/lib is already up to date with ada:main.');
  commit(upstream, { a: 'a' });
  expect(await sync()).toContain('fast-forwarded');
  commit(upstream, { b: 'b' });
  commit(fork, { c: 'c' });
  expect(await sync()).toContain('kept its own commits');
  expect([...fork.files('main').keys()]).toEqual(['README.md', 'a', 'b', 'c']);

  commit(upstream, { a: 'theirs' });
  const { sha } = commit(fork, { a: 'ours' });
  expect(await sync()).toMatch(/^Failed \(409\).*conflict with ada\/lib, so nothing was changed/);
  expect(fork.resolve('main').sha).toBe(sha);
  expect(await sync({ branch: 'master' })).toContain('Its default branch is main.');
});

test('a deleted branch comes back from the SHA in the result', async () => {
  const { git } = world.repository('acme/site');
  const { sha } = git.resolve('fix/cart');
  const { text } = await run('delete_branch', { ...SITE, branch: 'fix/cart' });
  expect(git.refs.has('heads/fix/cart')).toBe(false);
  await run('create_branch', {
    ...SITE,
    branch: 'fix/cart',
    from_branch: /from_branch="(\w+)"/.exec(text)[1],
  });
  expect(git.refs.get('heads/fix/cart')).toBe(sha);
});

test('the sparsest replies still read well', async () => {
  world.isSparse = true;
  afterTest(() => void (world.isSparse = false));
  const results = [
    ...[await run('create_repository', { repo: 'notes' }), await run('fork_repository', LIB)],
    await run('delete_branch', { ...SITE, branch: 'fix/cart' }),
  ];
  for (const { value } of results) expect(value.ok).toBe(true);
  for (const { text } of [...results, await run('sync_fork', { repo: 'acme/lib' })])
    expect(text).not.toMatch(/undefined|null|NaN|WARNING/);
});
