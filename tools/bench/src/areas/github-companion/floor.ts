/** Our own share of a call: the same data by bare `fetch` in the same process, with no latency to hide it. */
import { sideBySide, type Measurement } from '../../measurement.ts';
import { attempt, ourTools, TOKEN, type Rig, type Worker } from './rig.ts';
import * as tasks from './tasks.ts';

const TASKS = [
  tasks.READ_REPOSITORY,
  ...[50, 500].map(tasks.openFile),
  ...[3, 30].map(tasks.listIssues),
  ...[3, 30].map(tasks.readIssue),
  ...[3, 30].map(tasks.readPull),
  tasks.CREATE_ISSUE,
];

export async function floorRows(rig: Rig, rounds: number): Promise<Measurement[]> {
  const time = (worker: Worker, task: tasks.Task) => async () => (await attempt(rig, worker, task)).ms;
  const rows: Measurement[] = [];
  for (const task of TASKS) {
    const times = await sideBySide(rounds, {
      ours: time(ourTools(rig), task),
      baseline: time(bareFetch(rig), task),
    });
    rows.push({ name: `${task.name}, against bare fetch`, ...times, unit: 'ms' });
  }
  const growth = await sideBySide(rounds, {
    ours: time(ourTools(rig), tasks.changeLine(200)),
    baseline: time(ourTools(rig), tasks.changeLine(20)),
  });
  return [...rows, { name: 'Change one line of a 200 KB file, against a 20 KB file', ...growth, unit: 'ms' }];
}

export function bareFetch({ host, github }: Rig): Worker {
  return ({ requests = [] }, { fullName }) =>
    host.evaluate(
      async (_ctx, job) => {
        const start = performance.now();
        let output = '';
        for (const { path, body } of job.requests) {
          const write = body && { method: 'POST', body: JSON.stringify(body) };
          output += await (await fetch(job.url + path, { headers: job.headers, ...write })).text();
        }
        return { ms: performance.now() - start, output };
      },
      { url: `${github.apiUrl}/repos/${fullName}`, requests, headers: { authorization: `Bearer ${TOKEN}` } },
    );
}
