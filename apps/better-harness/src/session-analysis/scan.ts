/** Reads every session in scope and hands on one at a time, so that only packed summaries are held together. */
import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { saltIn } from '../cache/salt.ts';
import type { Scope } from '../scope/scope.ts';
import { fieldsOf } from '../transcripts/fields.ts';
import { gap } from '../transcripts/gaps.ts';
import type { Summary } from '../transcripts/summary.ts';
import { CoverageTally, type Coverage } from './coverage.ts';
import { readHost, type Listing, type ReadOptions } from './reading/read-host.ts';
import { verdictsOn, type HostSessions, type Verdict } from './reading/verdicts.ts';
import { select, type Candidate, type Selection } from './selection.ts';

export type { Progress } from './reading/read-host.ts';

/** Between so many sessions the rest of the process runs, such as the lane that waits for git. */
const SESSIONS_AT_A_TIME = 64;

export interface ScanOptions extends ReadOptions {
  /** Without one, every session counts. */
  readonly selection?: Selection | undefined;
}

export interface ScannedSession {
  readonly platform: string;
  readonly id: string | null;
  /** A subagent whose session's transcript is gone. Its work counts, but it is no session. */
  readonly isOrphan: boolean;
  /** Only the part inside the window, in order of time, with its subagents' work and without copied history. */
  readonly summary: Summary;
}

/** Host by host, and the oldest session of each first. */
export async function scan(
  scope: Scope,
  onSession: (session: ScannedSession) => void,
  options: ScanOptions = {},
): Promise<Coverage> {
  const coverage = new CoverageTally();
  const listings = scope.sources.map((source) => listingOf(source, scope, coverage));
  const inUse = listings.filter(({ paths }) => paths.length > 0);
  const hosts: HostSessions[] = [];
  let salt: string | undefined;
  for (const listing of inUse) {
    salt ??= saltIn(scope.cacheFolder);
    hosts.push({ platform: listing.host.id, families: await readHost(listing, scope, salt, options) });
  }

  const selected =
    options.selection && select(candidatesIn(verdictsOn(hosts, scope.window)), options.selection);
  let place = 0;
  let seen = 0;
  for (const { platform, id, fate, gaps, summary } of verdictsOn(hosts, scope.window)) {
    if (++seen % SESSIONS_AT_A_TIME === 0) await breathe();
    if (summary !== null && selected?.has(place++) === false) {
      coverage.notSelected += 1;
      continue;
    }
    if (fate !== null) coverage.sessions[fate] += 1;
    for (const [transcript, found] of gaps) coverage.addGaps(transcript, found);
    if (summary === null) continue;
    coverage.unknownEvents += summary.unknownEvents;
    coverage.hasFigures = true;
    onSession({ platform, id, isOrphan: fate !== 'counted', summary });
  }
  return coverage.result(
    scope.workspace,
    (inUse.length > 0 ? inUse : listings).flatMap(({ host }) => host.blindSpots),
  );
}

function* candidatesIn(verdicts: Iterable<Verdict>): Generator<Candidate> {
  for (const { id, summary } of verdicts) if (summary) yield { id, startedAt: summary.startedAt ?? 0 };
}

function listingOf({ host, home }: Scope['sources'][number], scope: Scope, coverage: CoverageTally): Listing {
  const folder = join(home, host.sessionsFolder);
  let paths: string[] = [];
  let exists = true;
  try {
    paths = host.list(folder, scope.spellings);
  } catch (error) {
    // A host that was never used has no folder, and nothing is missing.
    exists = fieldsOf(error).code !== 'ENOENT';
    if (exists) coverage.addGaps(null, [gap('unreadable-folder')]);
  }
  coverage.folders.push({ platform: host.id, path: folder, exists });
  return { host, folder, paths };
}
