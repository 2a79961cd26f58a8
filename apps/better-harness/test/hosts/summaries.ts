/** Ways to look at what a host's reader gives. */
import { execFile } from 'node:child_process';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from '@dsh-tack/testkit';
import { perToken } from '../../src/transcripts/summary.ts';
import { CLI } from '../command.ts';

export const toolsOf = ({ steps }) => steps.filter(({ kind }) => kind === 'tool');

/** The steps that are not calls, each as `kind name outcome`. */
export const notesOf = ({ steps }) =>
  steps
    .filter(({ kind }) => kind !== 'tool')
    .map(({ kind, name, outcome }) => [kind, name, outcome].filter(Boolean).join(' '));

/** One file's own work, in the terms of `expected.json`. */
export async function countsOf(host, path) {
  const { cwd, parentId } = await host.identify(path, []);
  const summary = host.read(path);
  const calls = (...outcomes) => toolsOf(summary).filter(({ outcome }) => outcomes.includes(outcome)).length;
  return {
    workspace: cwd,
    sessions: Number(parentId === null),
    subagents: Number(parentId !== null),
    userTurns: summary.steps.filter(({ kind }) => kind === 'prompt').length,
    toolCalls: toolsOf(summary).length,
    failedToolCalls: calls('failed', 'denied'),
    deniedToolCalls: calls('denied'),
    tokens: perToken((kind) => summary.requests.reduce((sum, { tokens }) => sum + tokens[kind], 0)),
  };
}

export async function copyOf(folder) {
  const copy = await scratchFolder();
  await cp(folder, copy, { recursive: true });
  return copy;
}

export async function save(path, content) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
  return path;
}

export async function printedFacts(platform, home) {
  const scope = ['--platform', platform, `--${platform}-home`, home, '--workspace', '/home/dev/shop'];
  const user = await scratchFolder();
  const env = { HOME: user, XDG_CACHE_HOME: join(user, 'cache') };
  const command = [CLI, 'session-analysis', 'facts', ...scope];
  return (await promisify(execFile)(process.execPath, command, { env })).stdout;
}
