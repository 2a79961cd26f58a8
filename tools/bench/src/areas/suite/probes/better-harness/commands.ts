/** Each command as a whole process, with nothing cached, against a process that reads and parses the same files. */
import assert from 'node:assert/strict';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { scratchFolder } from '@dsh-tack/testkit';
import type { Inputs } from '../../inputs.ts';
import type { Probe } from '../../probe.ts';
import { turnsOf, WRITERS } from './formats.ts';
import { writeAssets, writeSessions } from './inputs.ts';

const PLAIN_READ = fileURLToPath(new URL('plain-read.mjs', import.meta.url));
const PRINT_CPU = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())))`;

/** The folders of one trial. Commands run in `workspace`, and `home` stands for the user's. */
interface Place {
  readonly home: string;
  readonly workspace: string;
  readonly run: (command: string) => Promise<unknown>;
}

interface Input {
  readonly usual: NonNullable<Probe['usual']>;
  /** Gives the folder that the floor reads. */
  readonly write: (place: Place, size: number, inputs: Inputs) => Promise<string>;
}

const SESSIONS: Input = {
  usual: [10, 'sessions'],
  async write({ home, workspace }, size, inputs) {
    await writeSessions(join(home, '.copilot'), workspace, size, inputs);
    return join(home, '.copilot');
  },
};

const ASSETS: Input = {
  usual: [30, 'assets of each kind'],
  write: ({ workspace }, size, inputs) => writeAssets(workspace, size, inputs).then(() => workspace),
};

/** What other commands have made of an input, in `~/saved`. */
function saved({ usual, write }: Input, ...commands: string[]): Input {
  return {
    usual,
    async write(place, size, inputs) {
      await write(place, size, inputs);
      for (const command of commands) await place.run(command);
      return join(place.home, 'saved');
    },
  };
}

function longSession(format: keyof typeof WRITERS): Input {
  return {
    usual: [200, 'turns'],
    write: ({ home, workspace }, size, inputs) =>
      WRITERS[format](join(home, `.${format}`), workspace, turnsOf(size, inputs)),
  };
}

/** In the pattern that shows the job done, `#` stands for the size. */
const COMMANDS: readonly (readonly [command: string, input: Input, proof: string])[] = [
  ['report', SESSIONS, String.raw`\b#\b`],
  ['harness evidence-bundle --since 2027-01-01 --until 2027-02-01', SESSIONS, '"selectedSessions": #,'],
  ['--out ~/report.html', SESSIONS, String.raw`\b#\b`],
  ['session-analysis usage-summary', SESSIONS, '"sessions": #,'],
  ['session-analysis facts', SESSIONS, '"sessions": #,'],
  ['compare --split 2027-01-02T09:01:00Z --json', SESSIONS, '"sessions": #\\b'],
  ['export --out ~/facts.ndjson', SESSIONS, 'exported to .*: #\\b'],
  ['inspector --json', SESSIONS, '"counted": #,'],
  ['doctor', SESSIONS, "workspace's: #,"],
  ['--json --facts ~/saved/facts.ndjson', saved(SESSIONS, 'export --out ~/saved/'), '"sessions": #,'],
  ['agent-lint --json', ASSETS, '(?:"mcp-unpinned-runner"[^]*?){#}'],
  ['agent-customize manage --tab skills', ASSETS, '(?:SKILL\\.md[^]*?){#}'],
  ['plugin status --json', ASSETS, '"not-installed"'],
  [
    'harness render --findings ~/saved/report.json --out ~/run',
    saved(ASSETS, '--json --out ~/saved/'),
    'report\\.html',
  ],
  [
    'compare ~/saved/a.json ~/saved/b.json --json',
    saved(ASSETS, '--out ~/saved/a.json', '--out ~/saved/b.json'),
    '"denominator"',
  ],
  ...(Object.keys(WRITERS) as (keyof typeof WRITERS)[]).map(
    (format) => [`report --json --platform ${format}`, longSession(format), '"userTurns": #,'] as const,
  ),
];

export function commandProbes(cli: string): Probe[] {
  return COMMANDS.map(([command, { usual, write }, proof]) => ({
    ...{ feature: command, via: 'CLI', usual, isVariant: command !== 'report' },
    async prepare(size, inputs) {
      const [home, workspace] = [await scratchFolder(), await scratchFolder()];
      const run = (words: string): Promise<Run> => runNode([cli, ...words.split(' ')], home, workspace);
      const folder = await write({ home, workspace, run }, size, inputs);
      return {
        async ours() {
          await rm(join(home, 'cache'), { recursive: true, force: true });
          const { printed, ms } = await run(command);
          assert.match(printed, new RegExp(proof.replace('#', String(size))));
          return ms;
        },
        floor: async () => (await runNode([PLAIN_READ, folder], home, workspace)).ms,
      };
    },
  }));
}

interface Run {
  readonly printed: string;
  readonly ms: number;
}

async function runNode(args: readonly string[], home: string, cwd: string): Promise<Run> {
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    USERPROFILE: home,
    BETTER_HARNESS_CACHE_DIR: join(home, 'cache'),
  };
  const { stdout, stderr } = await execa(process.execPath, ['--import', PRINT_CPU, ...args], {
    env,
    extendEnv: false,
    cwd,
  });
  const usage = stderr.lastIndexOf('{');
  const { user, system } = JSON.parse(stderr.slice(usage)) as NodeJS.CpuUsage;
  return { printed: stdout + stderr.slice(0, usage), ms: (user + system) / 1000 };
}
