import { appendFile, cp, mkdir, readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { CopilotTranscript, findNode20, scratchFolder, sharedFile, tarballOf } from '@dsh-tack/testkit';
import { DATA, homeWith, recorded, SETS, SHOP } from './homes.ts';

const generator = sharedFile('tools/gen-transcripts.mjs');
const everySet = sharedFile('data/transcripts/expected.json');
const setsFolder = everySet ? dirname(everySet) : DATA;
const sets = everySet
  ? JSON.parse(await readFile(everySet, 'utf8')).sets
  : SETS.map((set) => ({ ...set, host: 'copilot' }));

let prefix;
let command;

beforeAll(async () => {
  prefix = await scratchFolder();
  await execa('npm', ['install', '--offline', '--no-audit', '--prefix', prefix, tarballOf('better-harness')]);
  command = join(prefix, 'node_modules/.bin/better-harness');
});

function run(args, { env = {}, cwd = prefix, node } = {}) {
  const options = {
    cwd,
    env: { PATH: process.env.PATH, HOME: prefix, ...env },
    extendEnv: false,
    reject: false,
  };
  return node ? execa(node, [command, ...args], options) : execa(command, args, options);
}

const totalsOf = async (flags, options) =>
  JSON.parse((await run(['session-analysis', 'usage-summary', ...flags], options)).stdout).totals;

test('plain npm installs the package and nothing else', async () => {
  expect((await readdir(join(prefix, 'node_modules'))).filter((name) => !name.startsWith('.'))).toEqual([
    '@dsh-tack',
  ]);
  const manifest = JSON.parse(
    await readFile(join(prefix, 'node_modules/@dsh-tack/better-harness/package.json')),
  );
  expect(manifest.engines.node).toBe('>=20');
  expect((await run(['--version'])).stdout).toBe(manifest.version);
});

for (const [label, node] of [
  ['this Node', process.execPath],
  ['Node 20', findNode20()],
]) {
  (node ? describe : describe.skip)(`on ${label}`, () => {
    test.each(sets)(
      '$host $version gives its true totals twice, with no canary in output or cache',
      async ({ host, home, workspace, totals, canaries }) => {
        const HOME = await scratchFolder();
        const scope = [
          '--platform',
          host,
          '--workspace',
          workspace,
          `--${host}-home`,
          join(setsFolder, home),
        ];
        const print = (...args) => run(['session-analysis', ...args, ...scope], { node, env: { HOME } });
        const fresh = await print('facts');
        const cached = await print('facts');
        const text = await print('usage-summary', '--format', 'text');

        expect([fresh, cached, text]).toMatchObject(Array(3).fill({ exitCode: 0, stderr: '' }));
        expect(JSON.parse(fresh.stdout).totals).toEqual(totals);
        expect(cached.stdout).toBe(fresh.stdout);
        expect(text.stdout).toContain(`output ${totals.tokens?.outputTokens ?? 'unknown'}`);

        const files = (await readdir(HOME, { recursive: true, withFileTypes: true })).filter((entry) =>
          entry.isFile(),
        );
        expect(files.map(({ name }) => name.replace(/^\w+\./, '')).sort()).toEqual(['salt', 'summaries']);
        const stored = await Promise.all(
          files.map(({ parentPath, name }) => readFile(join(parentPath, name), 'utf8')),
        );
        const everything = [fresh.stdout, text.stdout, ...stored].join();
        const secrets = [...canaries, 'CANARY-', '/home/dev', 'home-dev', setsFolder];
        expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
      },
    );

    test('a session with no transcript is placed by workspace.yaml', async () => {
      const home = await scratchFolder();
      await cp(recorded('home'), home, { recursive: true, filter: (path) => !path.endsWith('.jsonl') });
      const { stdout, stderr } = await run(
        ['session-analysis', 'facts', '--workspace', SHOP, '--copilot-home', home],
        { node },
      );
      expect(JSON.parse(stdout).coverage.gaps).toMatchObject([{ code: 'no-transcript', count: 2 }]);
      expect(stdout + stderr).not.toContain('CANARY-');
    });
  });
}

test('the home is the flag, then COPILOT_HOME, then ~/.copilot', async () => {
  const HOME = await scratchFolder();
  await cp(recorded('home'), join(HOME, '.copilot'), { recursive: true });
  const outputWith = async (flags, COPILOT_HOME) =>
    (await totalsOf(['--workspace', SHOP, ...flags], { env: { HOME, COPILOT_HOME } })).tokens.outputTokens;
  expect(await outputWith(['--copilot-home', recorded('home-fork')], recorded('home-1.0.40'))).toBe(30);
  expect(await outputWith([], recorded('home-1.0.40'))).toBe(474);
  expect(await outputWith([], '')).toBe(595);
});

test('the workspace is the current folder, which may be empty and no repository', async () => {
  const cwd = join(await scratchFolder(), 'my shop');
  await mkdir(cwd);
  const home = await homeWith(new CopilotTranscript(cwd), new CopilotTranscript(SHOP));
  expect(
    await totalsOf(['--provider', 'Copilot', '--json', `--copilot-home=${home}`], { cwd }),
  ).toMatchObject({ sessions: 1 });
});

test('with no Copilot at all, it succeeds and says where it looked', async () => {
  const { exitCode, stdout } = await run(['session-analysis', 'facts', '--format', 'text']);
  expect(exitCode).toBe(0);
  expect(stdout).toContain(`Looked in ${prefix}/.copilot/session-state, which does not exist`);
});

test.each([
  ['facts --workspce .', 'Did you mean --workspace?'],
  ['usage-sumary', 'Did you mean usage-summary?'],
  ['facts shop', 'too many arguments'],
  ['facts --platform copliot', 'Use one of: copilot, claude, codex, cursor, qwen, qoder, dsh, all.'],
  ['facts --limit 0', 'a whole number from 1 up'],
  ['facts --selection random', 'all-eligible, latest-n, stratified'],
  ['facts --output .', 'Choose a place that you can write to'],
  ['facts --format xml', 'json, text'],
  ['facts --since 01/02/2027', 'Write it like 2027-01-31'],
  ['facts --since 2027-02-01 --until 2027-01-01', 'The window is empty'],
])('%s is refused', async (args, advice) => {
  expect(await run(['session-analysis', ...args.split(' ')])).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining(advice),
  });
});

test('every session counts unless a sample is asked for', async () => {
  const days = [1, 2, 3, 4].map((day) =>
    new CopilotTranscript(SHOP, `2027-01-0${day}T09:00:00Z`).prompt('Go'),
  );
  const scope = [
    '--workspace',
    SHOP,
    '--platform',
    'copilot,claude',
    '--copilot-home',
    await homeWith(...days),
  ];
  const seen = async (flags) => {
    const { stdout } = await run(['session-analysis', 'facts', ...scope, ...flags.split(' ')]);
    const { totals, sessions, coverage } = JSON.parse(stdout);
    return [totals.sessions, coverage.notSelected, sessions.map(({ startedAt }) => startedAt[9]).join('')];
  };
  expect(await seen('--selection all-eligible --limit 5000')).toEqual([4, undefined, '4321']);
  expect(await seen('--limit 1')).toEqual([4, undefined, '4']);
  expect(await seen('--selection latest-n --limit 2')).toEqual([2, 2, '43']);
  expect(await seen('--selection stratified --limit 2')).toEqual([2, 2, '42']);
  expect(await seen(`--session-id ${days[0].id}`)).toEqual([1, 3, '1']);
});

test('--output writes the result, and --no-cache stores nothing', async () => {
  const HOME = await scratchFolder();
  const scope = ['--workspace', SHOP, '--copilot-home', recorded('home'), '--no-cache'];
  const { stdout } = await run(['session-analysis', 'facts', ...scope, '--output', '~/out/facts.json'], {
    env: { HOME },
  });
  expect([stdout, await readdir(HOME)]).toEqual(['', ['out']]);
  expect(JSON.parse(await readFile(join(HOME, 'out/facts.json'))).totals.sessions).toBe(2);
});

test('a program whose code differs does not use the cache of another', async () => {
  const [copy, cache] = [await scratchFolder(), await scratchFolder()];
  await cp(join(prefix, 'node_modules/@dsh-tack/better-harness'), copy, { recursive: true });
  const scope = ['--workspace', SHOP, '--platform', 'copilot', '--copilot-home', recorded('home')];
  const filesAfterScan = async () => {
    await execa(process.execPath, [join(copy, 'lib/cli.js'), 'session-analysis', 'facts', ...scope], {
      env: { BETTER_HARNESS_CACHE_DIR: cache },
    });
    return (await readdir(cache)).filter((name) => name.endsWith('.summaries')).length;
  };
  expect([await filesAfterScan(), await filesAfterScan()]).toEqual([1, 1]);
  await appendFile(join(copy, 'lib/read-worker.js'), '\n');
  expect(await filesAfterScan()).toBe(2);
});

test('several first runs at once agree, and leave no draft behind', async () => {
  const BETTER_HARNESS_CACHE_DIR = await scratchFolder();
  const count = () =>
    totalsOf(['--workspace', SHOP, '--copilot-home', recorded('home')], {
      env: { BETTER_HARNESS_CACHE_DIR },
    });
  const totals = [...(await Promise.all([count(), count(), count()])), await count()];
  expect(totals).toEqual(Array(4).fill(SETS[0].totals));
  expect((await readdir(BETTER_HARNESS_CACHE_DIR)).join()).not.toContain('unfinished');
});

(generator ? test : test.skip).each(['copilot', 'claude', 'codex'])(
  'a %s corpus from an independent generator gives its totals',
  async (host) => {
    const home = await scratchFolder();
    const flags = `--host ${host} --sessions 10 --seed 7 --workspace ${SHOP} --out`.split(' ');
    const made = await execa(process.execPath, [generator, ...flags, home]);
    const { tokens, ...counts } = await totalsOf(['--workspace', SHOP, `--${host}-home`, home]);
    expect({ ...counts, ...tokens }).toMatchObject(JSON.parse(made.stdout));
  },
);
