/** A review of transcripts that it has not seen, against parsing each of their lines. */
import assert from 'node:assert/strict';
import { glob, rm, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { CopilotTranscript, scratchFolder } from '@dsh-tack/testkit';
import { times, type Inputs } from '../inputs.ts';
import { callTool, runCommand } from '../interfaces.ts';
import type { Probe } from '../probe.ts';
import type { Rig } from '../rig.ts';

const PLAIN_PARSE = fileURLToPath(new URL('../../better-harness/plain-parse.mjs', import.meta.url));
const PRINT_CPU = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())))`;
const USUAL = [10, 'sessions'] as const;
const MODEL_TOKENS = { inputTokens: 20_000, outputTokens: 300 };

export async function harnessProbes(rig: Rig): Promise<Probe[]> {
  const { host, meter, transcripts } = rig;
  const session = await host.newSession();
  const scratch = await scratchFolder();
  let written = 0;
  const keep = async (count: number, inputs: Inputs): Promise<void> => {
    if (written !== count) await writeSessions(rig, count, inputs);
    written = count;
  };
  /** What is cached of a file holds only while its time stays the same. */
  const outdateCache = async (): Promise<void> => {
    for await (const name of glob('**/*.jsonl', { cwd: transcripts }))
      await utimes(join(transcripts, name), new Date(), new Date());
  };
  const parseInHost = (): Promise<void> =>
    host.evaluate((_ctx, cwd) => {
      const { globSync, readFileSync } = process.getBuiltinModule('node:fs');
      for (const name of globSync('**/*.jsonl', { cwd })) {
        for (const line of readFileSync(`${cwd}/${name}`, 'utf8').trimEnd().split('\n')) JSON.parse(line);
      }
    }, transcripts);
  const inHost = (feature: string, via: Probe['via'], review: () => Promise<string>): Probe => ({
    ...{ feature, via, usual: USUAL },
    async prepare(size, inputs) {
      await keep(size, inputs);
      const ours = async (): Promise<void> => assert.match(await review(), new RegExp(`\\b${size}\\b`));
      // The scan runs in a worker thread.
      return meter.trial({ before: outdateCache, ours, floor: parseInHost, clock: 'cpuUsage' });
    },
  });
  const cpuOfNode = async (args: string[], expected = /^/): Promise<number> => {
    const env = { PATH: process.env.PATH, HOME: scratch, USERPROFILE: scratch, COPILOT_HOME: transcripts };
    const { stdout, stderr } = await execa(process.execPath, ['--import', PRINT_CPU, ...args], {
      env,
      extendEnv: false,
      cwd: host.workspace,
    });
    assert.match(stdout, expected);
    const { user, system } = JSON.parse(stderr.slice(stderr.lastIndexOf('{'))) as NodeJS.CpuUsage;
    return (user + system) / 1000;
  };
  const cli = join(host.home, 'profiles/web/node_modules/@dsh-tack/better-harness/lib/cli.js');

  return [
    inHost('better_harness_sessions', 'tool', () =>
      callTool(host, 'better_harness_sessions', { platform: 'copilot' }, session),
    ),
    {
      ...inHost('/harness-review', 'command', () => runCommand(host, session, '/harness-review')),
      isVariant: true,
    },
    inHost('report', 'route', async () =>
      JSON.stringify(await host.call('better-harness/report', { workspace: host.workspace, language: 'en' })),
    ),
    ...['report', 'harness evidence-bundle'].map((command): Probe => ({
      ...{ feature: command, via: 'CLI', usual: USUAL, isVariant: command !== 'report' },
      async prepare(size, inputs) {
        await keep(size, inputs);
        const args = [cli, ...command.split(' '), '--platform', 'copilot', '--workspace', host.workspace];
        return {
          ours: () => outdateCache().then(() => cpuOfNode(args, new RegExp(`\\b${size}\\b`))),
          floor: () => cpuOfNode([PLAIN_PARSE, transcripts]),
        };
      },
    })),
  ];
}

async function writeSessions({ host, transcripts }: Rig, count: number, inputs: Inputs): Promise<void> {
  await rm(join(transcripts, 'session-state'), { recursive: true, force: true });
  const output = inputs.code(60);
  for (const transcript of times(count, () => new CopilotTranscript(host.workspace))) {
    for (let turn = 0; turn < 10; turn += 1) {
      const calls = [
        { name: 'view', arguments: { path: `src/${inputs.name()}.js` }, output },
        { name: 'bash', arguments: { command: `npm test -- ${inputs.name()}` }, output, exitCode: turn % 3 },
      ];
      transcript
        .prompt(inputs.line())
        .respond({ ...MODEL_TOKENS, calls })
        .respond(MODEL_TOKENS);
    }
    await transcript.saveIn(transcripts);
  }
}
