import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { scratchFolder } from '@dsh-tack/testkit';
import { Examiner } from '../../src/findings/examiner.ts';
import { toolStepOf } from '../../src/transcripts/tool-step.ts';
import { CLI } from '../command.ts';

export const START = Date.parse('2027-01-10T12:00Z');

const call = (raw, outcome = 'ok', more = {}) =>
  toolStepOf({ at: 0, line: 0, input: {}, ...raw }, { outcome, exitCode: null, outputBytes: 100, ...more });

export const event = (kind, name = null, outcome = 'ok') => ({ kind, name, outcome });
export const prompt = event('prompt');
export const edit = (path = 'src/a.ts', outcome = 'ok') =>
  call({ name: 'Edit', action: 'edit', paths: [path] }, outcome);
export const read = (outputBytes) => call({ name: 'Read', action: 'read' }, 'ok', { outputBytes });
export const mcp = (server, outcome) => call({ name: 'search', action: 'mcp', server }, outcome);
export const denied = (command) => call({ name: 'Bash', action: 'shell', command }, 'denied');
export const run = (command, exitCode = 0) =>
  call({ name: 'Bash', action: 'shell', command }, exitCode === 0 ? 'ok' : 'failed', { exitCode });
export const times = (count, value) => Array.from({ length: count }, () => value);

export function session(steps, { platform = 'claude', id = 'one', ...summary } = {}) {
  const placed = steps.map((step, index) => ({ ...step, at: START + index, line: index + 1 }));
  const empty = { startedAt: START, requests: [], runs: [], gaps: [], unknownEvents: 0 };
  return { platform, id, isOrphan: false, summary: { ...empty, steps: placed, ...summary } };
}

export function examine(stepLists, { platform, assets = [], issues = [], checks = [] } = {}) {
  const examiner = new Examiner();
  for (const [index, steps] of stepLists.entries())
    examiner.see(session(steps, { platform, id: `s${index}` }));
  return examiner.conclude({ inventory: { includesUserHome: false, assets, issues }, project: { checks } });
}

export async function folderWith(files) {
  const folder = await scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  return folder;
}

export function cli(home, ...args) {
  const env = { PATH: process.env.PATH, HOME: home };
  return execa(process.execPath, [CLI, ...args], { cwd: home, env, extendEnv: false, reject: false });
}
