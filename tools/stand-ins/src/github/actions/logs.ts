/** Jobs' logs. The API redirects to a store on another port, by a signed address that lasts a minute. */
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { Refused, type Routes } from '../exchange.ts';
import { stateOf, type World } from '../world.ts';
import { handOut } from '../../secrets/index.ts';
import { openJob } from './runs.ts';
import { isUnfinished } from './state.ts';

const LIFETIME_MS = 60_000;

const grantsOf = stateOf(
  (_world: World) => new Map<string, { readonly read: () => Iterable<string>; readonly until: number }>(),
);

export const logRoutes: Routes = {
  'GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs'(call) {
    const { world, caller } = call;
    const { log, state } = openJob(call).job;
    if (caller === undefined) throw new Refused(403, 'Must have admin rights to Repository.');
    if (log === null) throw new Refused(410, 'Server Error');
    if (log === undefined || isUnfinished(state)) throw new Refused(404, 'Not Found');

    const path = `/job-logs.txt?sig=${handOut(randomUUID())}`;
    const read = typeof log === 'string' ? () => [log] : log;
    grantsOf(world).set(path, { read, until: world.now() + LIFETIME_MS });
    return { status: 302, headers: { location: world.urls.logs + path } };
  },
};

export async function serveLog(
  { url = '', headers }: IncomingMessage,
  response: ServerResponse,
  world: World,
  report: (violation: string) => void,
): Promise<void> {
  if (headers.authorization !== undefined) report('a token was sent to the store of logs');
  const grant = grantsOf(world).get(url);
  if (grant === undefined || grant.until < world.now()) {
    response.writeHead(403, { 'content-type': 'application/xml' }).end('<Error>AuthenticationFailed</Error>');
    return;
  }
  await pipeline(grant.read(), response.writeHead(200, { 'content-type': 'text/plain' }));
}

/** The log of a job whose one step prints `output` and fails, laid out as the runner does. */
export function failedLog(command: string, output: string): string {
  const lines = [
    "Current runner version: '2.328.0'",
    `##[group]Run ${command}`,
    `\x1b[36;1m${command}\x1b[0m`,
    'shell: /usr/bin/bash -e {0}',
    '##[endgroup]',
    ...output.split('\n'),
    '##[error]Process completed with exit code 1.',
    'Post job cleanup.',
    '[command]/usr/bin/git version',
    'Cleaning up orphan processes',
  ];
  return `\uFEFF${lines.map((line) => `2026-01-15T09:00:00.0000000Z ${line}\n`).join('')}`;
}
