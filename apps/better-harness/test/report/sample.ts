import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { CopilotTranscript, scratchFolder } from '@dsh-tack/testkit';
import { DIMENSIONS } from '../../src/findings/finding.ts';
import { CLI } from '../command.ts';

const both = (text) => ({ en: text, 'zh-CN': text });
const seen = (value) => ({ kind: 'observed', value, sources: ['usage'] });
const counts = { sessions: 2, subagents: 1, userTurns: 4, toolCalls: 20 };
const recorded = {
  ...counts,
  failedToolCalls: 3,
  deniedToolCalls: 1,
  tokens: { inputTokens: 9000, outputTokens: 700 },
};
const unrecorded = { ...counts, failedToolCalls: null, deniedToolCalls: null, tokens: null };

export const day = (date, platform = 'copilot', more = {}) => ({
  date,
  platform,
  userTurns: 2,
  toolCalls: 10,
  failedToolCalls: 1,
  outputTokens: 350,
  ...more,
});

/** A review with `name` wherever someone else's text can be. */
export function sampleReview(name = 'shop', byDay = undefined) {
  const rows = [{ name, count: 5, ok: 3, failed: 1, denied: 1, unknown: 0 }];
  return {
    kind: 'better-harness.review',
    schemaVersion: 1,
    generatedAt: '2027-01-31T10:00:00.000Z',
    projectName: name,
    scope: { platforms: ['copilot', 'cursor'], since: '2027-01-01T00:00:00.000Z', until: null },
    sessions: {
      totals: { ...recorded, sessions: 4, toolCalls: 40 },
      tokenEvidence: {
        inputTokens: { ...seen(9000), kind: 'partial', reasons: [name] },
        cacheReadTokens: seen(100),
        outputTokens: seen(700),
      },
      cost: { kind: 'unknown', reasons: ['No price table was given.'] },
      coverage: {
        status: 'partial',
        gaps: [{ code: 'unreadable-line', meaning: '', count: 2, examples: [] }],
        unknownEvents: 1,
        blindSpots: [],
        searched: null,
      },
      activity: { checks: [], tools: rows, skills: rows, hooks: [] },
      byHost: [
        { platform: 'copilot', totals: recorded },
        { platform: 'cursor', totals: unrecorded },
      ],
      byDay: byDay ?? [
        day('2027-01-02'),
        day('2027-01-04', 'cursor', { failedToolCalls: null, outputTokens: null }),
      ],
    },
    inventory: { includesUserHome: false, assets: [{ kind: 'skill', name, path: name, hosts: ['copilot'] }] },
    project: {
      checks: [{ kind: 'test', command: name, path: name }],
      ci: [],
      history: { commitCount: seen(2), churn: [{ path: name, commits: 2 }] },
    },
    findings: ['High', 'Medium', 'Low'].map((severity) => ({
      id: severity,
      rule: 'unchecked-edits',
      severity,
      dimension: 'change-validation',
      count: 3,
      denominator: 8,
      evidence: [
        { platform: 'copilot', session: name, line: 12 },
        { path: name, line: 4 },
      ],
      words: both({
        title: `About \`${name}\``,
        reason: name,
        unit: 'turns',
        fix: `Run ${name}`,
        verify: name,
      }),
    })),
    rules: ['fired', 'clear', 'unobserved'].map((state, index) => ({
      rule: state,
      dimension: DIMENSIONS[index],
      name: both(`Rule that is ${state}`),
      state,
      unobserved: state === 'unobserved' ? [both('Cursor records no outcomes.')] : [],
    })),
    dimensions: DIMENSIONS.map((id, index) => ({
      id,
      state: ['needs-attention', 'clear'][index] ?? 'unobserved',
    })),
  };
}

/** A git repository, a user's home, and the command run in the first with the second. */
export async function sampleProject() {
  const home = await scratchFolder();
  const workspace = join(await scratchFolder(), 'shop');
  await mkdir(workspace);
  await writeFile(join(workspace, 'package.json'), '{"scripts":{"test":"jest"}}');
  const options = { cwd: workspace, env: { PATH: process.env.PATH, HOME: home }, extendEnv: false };
  const git = (...args) => execa('git', args, options);
  await git('init');

  return {
    home,
    workspace,
    git,
    run: (args, env = {}) =>
      execa(process.execPath, [CLI, ...args], { ...options, env: { ...options.env, ...env }, reject: false }),
    /** The shell's own words go before the command, or after it. */
    runInShell: (before, words) =>
      execa('sh', ['-c', `${before} "$0" "$1" ${words}`, process.execPath, CLI], {
        ...options,
        reject: false,
      }),
    async commit(date) {
      await writeFile(join(workspace, 'date.txt'), date);
      await git('add', '--all');
      const env = { ...options.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
      const identity = ['-c', 'user.name=CANARY-author', '-c', 'user.email=dev@example.com'];
      await execa('git', [...identity, 'commit', '-m', 'CANARY-message'], { ...options, env });
      return (await git('rev-parse', 'HEAD')).stdout;
    },
    async session(calls, start = undefined) {
      const transcript = new CopilotTranscript(workspace, start).prompt('CANARY-prompt');
      await transcript.respond({ inputTokens: 1234, outputTokens: 56, calls }).saveIn(join(home, '.copilot'));
      return transcript.id;
    },
  };
}

export const EDIT = { name: 'edit', arguments: { path: 'CANARY-file.js' } };
export const shell = (command, exitCode = 0) => ({
  name: 'bash',
  arguments: { command },
  exitCode,
  output: 'CANARY-output',
});
