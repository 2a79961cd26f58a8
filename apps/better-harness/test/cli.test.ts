import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { execa, execaSync } from 'execa';
import { CopilotTranscript, scratchFolder, sharedFile, tarballOf } from '@dsh-tack/testkit';
import { DATA, homeWith, recorded, SETS, SHOP } from './homes.ts';

const node20 = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, 'node'))
  .find(
    (path) =>
      existsSync(path) && execaSync(path, ['--version'], { reject: false }).stdout?.startsWith('v20.'),
  );
const generator = sharedFile('tools/gen-transcripts.mjs');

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
  ['Node 20', node20],
]) {
  (node ? describe : describe.skip)(`on ${label}`, () => {
    test.each(SETS)(
      'Copilot $version gives its true totals, and no canary',
      async ({ home, workspace, totals }) => {
        const userHome = await scratchFolder();
        const scope = [
          '--platform',
          'copilot',
          '--workspace',
          workspace,
          '--copilot-home',
          join(DATA, home),
          '--since',
          '2027-01-01',
          '--until',
          '2027-02-01',
        ];
        for (const view of ['usage-summary', 'facts']) {
          const print = (format) =>
            run(['session-analysis', view, ...scope, '--format', format], { node, env: { HOME: userHome } });
          const [json, text] = await Promise.all([print('json'), print('text')]);
          expect([json, text]).toMatchObject([
            { exitCode: 0, stderr: '' },
            { exitCode: 0, stderr: '' },
          ]);
          expect(JSON.parse(json.stdout).totals).toEqual(totals);
          expect(text.stdout).toContain(`output ${totals.tokens.outputTokens}`);
          expect(json.stdout + text.stdout).not.toMatch(/CANARY-|\/home\/dev/);
        }
        expect(await readdir(userHome)).toEqual([]);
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
  ['facts --platform copliot', 'Use one of: copilot, all.'],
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

(generator ? test : test.skip)('a corpus from an independent generator gives its totals', async () => {
  const home = await scratchFolder();
  const made = await execa(process.execPath, [
    generator,
    '--host',
    'copilot',
    '--sessions',
    '20',
    '--seed',
    '7',
    '--workspace',
    SHOP,
    '--out',
    home,
  ]);
  const { tokens, ...counts } = await totalsOf(['--workspace', SHOP, '--copilot-home', home]);
  expect({ ...counts, ...tokens }).toMatchObject(JSON.parse(made.stdout));
});
