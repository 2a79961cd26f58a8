/**
 * Tokens and requests, beside github-mcp-server at commit 64a49f3. Its figures are derived from its source
 * and were not measured in a run; those for results are rough, as they come from other data.
 */
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { TestHost } from '@dsh-tack/testkit';
import type { Measurement } from '../../measurement.ts';
import { bareFetch } from './floor.ts';
import { sourceOf } from './prose.ts';
import {
  attempt,
  ourTools,
  repositoryFor,
  TOKEN,
  TOKEN_WITHOUT_CHECKS,
  type Rig,
  type Worker,
} from './rig.ts';
import * as tasks from './tasks.ts';

const REPEATED_READS = 20;

function besidePeer(name: string, unit: string, ours: number, limit: number, baseline: number): Measurement {
  const title = `${name} (limit ${limit}; github-mcp-server, derived from source)`;
  return { name: title, ours, baseline, unit, target: limit / baseline };
}

/** It leaves every switch on. */
export async function toolListRows({ host }: Rig): Promise<Measurement[]> {
  const byDefault = await toolListTokens(host);
  const { value } = (await host.call('github-tools/settings/read')) as { value: object };
  const switches = Object.entries(value).filter(([key]) => key.startsWith('enable'));
  await host.call('github-tools/settings/save', {
    edits: switches.map(([key, from]: [string, unknown]) => ({ path: [key], from, to: true })),
  });
  return [
    besidePeer('Default tool list', 'tokens', byDefault, 4000, 10_217),
    besidePeer('Everything on', 'tokens', await toolListTokens(host), 9000, 19_120),
  ];
}

async function toolListTokens(host: TestHost): Promise<number> {
  return (await host.evaluate((ctx) => ctx.tools.schemas()))
    .filter(({ name }) => name.startsWith('github_'))
    .map(({ name, description, parameters }) =>
      JSON.stringify({ name, description, inputSchema: parameters }),
    )
    .reduce((total, tool) => total + countTokens(tool), 0);
}

export async function taskRows(rig: Rig): Promise<Measurement[]> {
  const run = (task: tasks.Task): ReturnType<typeof attempt> => attempt(rig, ourTools(rig), task);
  const tokens = async (task: tasks.Task, limit: number, peer: number): Promise<Measurement> =>
    besidePeer(task.name, 'tokens', countTokens((await run(task)).output), limit, peer);
  const requests = async (task: tasks.Task, limit: number, peer: number): Promise<Measurement> =>
    besidePeer(task.name, 'requests', (await run(task)).requests, limit, peer);

  const edit = tasks.changeLine(200);
  await run(edit);
  const editTokens = countTokens(JSON.stringify({ owner: 'acme', repo: 'shop', ...edit.calls[0]?.[1] }));
  const pull = tasks.readPull(8);
  const unseenChecks = {
    ...pull,
    name: 'Read that pull request with a token that cannot read checks',
    isDone: (output: string) => output.includes('CI: failed'),
  };
  return [
    await tokens(tasks.listIssues(30), 1000, 2400),
    await tokens(tasks.listCommits(30), 1000, 6630),
    await requests(tasks.readIssue(10), 1, 3),
    await requests(pull, 1, 5),
    await requests(tasks.readPatches(8), 2, 5),
    await withToken(rig, TOKEN_WITHOUT_CHECKS, () => requests(unseenChecks, 2, 5)),
    besidePeer(edit.name, 'tokens', editTokens, 199, countTokens(JSON.stringify(sourceOf(200)))),
    {
      name: `Rate limit spent on ${REPEATED_READS} repeated REST reads, against bare fetch`,
      ours: await spentOnRepeats(rig, ourTools(rig)),
      baseline: await spentOnRepeats(rig, bareFetch(rig)),
      unit: 'requests',
      target: 0,
    },
  ];
}

async function withToken<Result>({ host }: Rig, token: string, run: () => Promise<Result>): Promise<Result> {
  const use = (value: string): Promise<unknown> =>
    host.call('github-tools/secrets/set', { ref: 'GITHUB_TOKEN', value });
  await use(token);
  return run().finally(() => use(TOKEN));
}

async function spentOnRepeats(rig: Rig, worker: Worker): Promise<number> {
  const repository = repositoryFor(rig, tasks.READ_REPOSITORY);
  await attempt(rig, worker, tasks.READ_REPOSITORY, repository);
  let spent = 0;
  for (let read = 0; read < REPEATED_READS; read += 1) {
    await attempt(rig, worker, tasks.READ_REPOSITORY, repository);
    spent += rig.github.world.usage.get(TOKEN)?.used ?? NaN;
  }
  return spent;
}
