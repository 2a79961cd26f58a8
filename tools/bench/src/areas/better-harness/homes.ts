/** What is reviewed: a small repository, and a host's home with sessions of it. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { appendFile, glob, mkdir, readFile, statfs, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { scratchFolder } from '@dsh-tack/testkit';
import type { CorpusTotals } from './corpus.ts';

export const HOME_VARIABLES = { copilot: 'COPILOT_HOME', claude: 'CLAUDE_CONFIG_DIR', codex: 'CODEX_HOME' };

export type HostId = keyof typeof HOME_VARIABLES;

export interface Corpus {
  readonly host: HostId;
  readonly home: string;
  readonly workspace: string;
  readonly truth: CorpusTotals;
}

const WRITE_PART = fileURLToPath(new URL('write-part.ts', import.meta.url));
const ROOM_PER_SESSION = 700_000;

const PROJECT = {
  'package.json': JSON.stringify({ name: 'shop', scripts: { test: 'node --test', lint: 'eslint .' } }),
  'AGENTS.md': '# Shop\n\nRun `npm test` after a change to [the cart](src/cart.ts).\n',
  '.agents/skills/release/SKILL.md':
    '---\nname: release\ndescription: Use when a version of the shop is to be released.\n---\nRun `npm test`.\n',
  '.github/workflows/ci.yml': 'on: push\njobs:\n  test:\n    steps:\n      - run: npm test\n',
  'src/cart.ts': 'export const total = 0;\n',
};

export async function writeWorkspace(): Promise<string> {
  const workspace = await scratchFolder();
  const env = { GIT_CONFIG_GLOBAL: join(workspace, 'none'), GIT_COMMITTER_DATE: '2027-01-02T12:00:00Z' };
  const git = (...args: string[]): Promise<unknown> =>
    execa('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', ...args], {
      cwd: workspace,
      env,
    });
  await git('init');
  for (const [name, text] of Object.entries(PROJECT)) {
    await mkdir(dirname(join(workspace, name)), { recursive: true });
    await writeFile(join(workspace, name), text);
    await git('add', name);
    await git('commit', '--message', `Add ${name}`);
  }
  return workspace;
}

export async function hasRoomFor(sessions: number, folder: string): Promise<boolean> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize > sessions * ROOM_PER_SESSION;
}

/** Two processes write half each. */
export async function writeHome(host: HostId, sessions: number, workspace: string): Promise<Corpus> {
  const home = await scratchFolder();
  const half = async (): Promise<CorpusTotals> => {
    const { stdout } = await execa(process.execPath, [
      WRITE_PART,
      host,
      home,
      String(sessions / 2),
      workspace,
    ]);
    return JSON.parse(stdout) as CorpusTotals;
  };
  const [first, second] = await Promise.all([half(), half()]);
  // The system drops some of what was just written from its cache, and the first program would pay to load it.
  for await (const name of glob('**/*.jsonl', { cwd: home })) readFileSync(join(home, name));
  const truth = {
    sessions,
    toolCalls: first.toolCalls + second.toolCalls,
    failedToolCalls: first.failedToolCalls + second.failedToolCalls,
  };
  return { host, home, workspace, truth };
}

/** Repeats the last line of one transcript, which makes it longer and leaves the totals as they were. */
export async function growOneSession({ home }: Corpus): Promise<void> {
  for await (const name of glob('**/*.jsonl', { cwd: home })) {
    const lines = (await readFile(join(home, name), 'utf8')).trimEnd().split('\n');
    return appendFile(join(home, name), `${lines.at(-1) ?? ''}\n`);
  }
  assert.fail('The corpus has no transcript.');
}
