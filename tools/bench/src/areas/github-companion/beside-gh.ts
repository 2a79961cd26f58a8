/** Tasks timed beside `gh`, with latency on every reply. Connections cost nothing here, which favours `gh`. */
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { pipeline } from 'node:stream';
import { execa } from 'execa';
import { afterTest, scratchFolder } from '@dsh-tack/testkit';
import { median, sideBySide, type Measurement, type Sample } from '../../measurement.ts';
import { attempt, ourTools, TOKEN, type Rig, type Worker } from './rig.ts';
import * as tasks from './tasks.ts';

const LATENCY_MS = 80;
const TASKS = [
  tasks.listIssues(30),
  tasks.listCommits(30),
  tasks.readIssue(10),
  tasks.readPull(8),
  tasks.readPatches(8),
  tasks.changeLine(200),
  tasks.READ_REPOSITORY,
];

export async function ghRows(rig: Rig, rounds: number): Promise<Measurement[]> {
  const program = findGh();
  const gh = program === undefined ? undefined : await ghWorker(program, rig);
  const rows: Measurement[] = [];
  rig.github.latencyMs = LATENCY_MS;
  for (const task of TASKS) {
    const time = (worker: Worker) => async () => (await attempt(rig, worker, task)).ms;
    const ours = time(ourTools(rig));
    const times = await (gh ? sideBySide(rounds, { ours, baseline: time(gh) }) : alone(rounds, ours));
    rows.push({ name: `${task.name}, at ${LATENCY_MS} ms, against gh`, ...times, unit: 'ms', target: 0.5 });
  }
  rig.github.latencyMs = 0;
  return rows;
}

async function alone(rounds: number, sample: Sample): Promise<{ ours: number; baseline: null }> {
  const figures = [];
  for (let round = 0; round < rounds; round += 1) figures.push(await sample());
  return { ours: median(figures), baseline: null };
}

function findGh(): string | undefined {
  const { TACK_PEERS, PATH = '' } = process.env;
  return [...(TACK_PEERS ? [TACK_PEERS, join(TACK_PEERS, 'bin')] : []), ...PATH.split(delimiter)]
    .map((folder) => join(folder, 'gh'))
    .find((path) => existsSync(path));
}

/** `gh` sends everything to one socket, which leads to the stand-in. It sees none of the user's settings. */
async function ghWorker(program: string, { github }: Rig): Promise<Worker> {
  const home = await scratchFolder();
  const socket = join(home, 'api');
  const { hostname: host, port } = new URL(github.apiUrl);
  const relay = createServer((client) => {
    pipeline(client, connect({ host, port: Number(port), noDelay: true }), client, () => undefined);
  });
  await once(relay.listen(socket), 'listening');
  afterTest(() => void relay.close());
  await writeFile(join(home, 'config.yml'), `version: "1"\nhttp_unix_socket: ${socket}\n`);
  const env = {
    ...{ HOME: home, GH_CONFIG_DIR: home, GH_HOST: 'github.localhost', GH_TOKEN: TOKEN },
    ...{ GH_TELEMETRY: 'false', GH_NO_UPDATE_NOTIFIER: '1' },
  };

  return async ({ withGh }, { fullName }) => {
    const options = { cwd: home, env: { ...env, GH_REPO: fullName }, extendEnv: false };
    const start = performance.now();
    const output = await withGh?.(
      async (args, input = '') => (await execa(program, args, { ...options, input })).stdout,
    );
    return { ms: performance.now() - start, output: output ?? '' };
  };
}
