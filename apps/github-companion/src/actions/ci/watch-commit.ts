/** Reads all the CI of one commit, from whichever of GitHub's three sources the token may see. */
import type { Clients } from '../../api/clients.ts';
import { hasStatus, type Refusal } from '../../api/errors.ts';
import type { Rows } from '../../results/all-pages.ts';
import { counted } from '../../results/text.ts';
import type { Repository } from '../../tools/arguments.ts';
import { allWorkflows } from '../workflows/workflow.ts';
import { runsOfCommit } from './actions-verdict.ts';
import { checkRunsOf, statusesOf } from './other-checks.ts';
import { problemsOfRun, snapshotOf, withJobs, type Snapshot } from './snapshot.ts';

/** How long after a push GitHub may still be about to start its workflows. */
export const START_DELAY_MS = 60_000;

export interface Commit {
  readonly sha: string;
  /** The best guess at when it was pushed, on this machine's clock. */
  readonly pushedAt: number;
}

type Source = 'runs' | 'checks' | 'statuses';

/** Gives the function that takes a snapshot. A source that refuses is not asked again, since refusals are not free. */
export function watchCommit(
  repository: Repository,
  commit: Commit,
  github: Clients,
): () => Promise<Snapshot> {
  const refusals = new Map<Source, Refusal>();
  const read = async <Row>(
    source: Source,
    list: (repository: Repository, sha: string, github: Clients) => Promise<Rows<Row>>,
  ): Promise<Rows<Row>> => {
    try {
      if (!refusals.has(source)) return await list(repository, commit.sha, github);
    } catch (error) {
      if (!hasStatus(error, 403) && !hasStatus(error, 404)) throw error;
      refusals.set(source, error);
    }
    return { rows: [], isWhole: true };
  };

  return async () => {
    const sources = await Promise.all([
      read('runs', runsOfCommit),
      read('checks', checkRunsOf),
      read('statuses', statusesOf),
    ]);
    const [{ rows: listed }, checks, statuses] = sources;
    const runs = await withJobs(repository, listed, github);
    const others = [...checks.rows, ...statuses.rows].filter(({ isJob }) => !isJob || refusals.has('runs'));

    const isCut = sources.some(({ isWhole }) => !isWhole);
    const isBlind = refusals.has('runs') && refusals.has('checks');
    const idle = runs.length === 0 && !refusals.has('runs') ? await activeWorkflows(repository, github) : 0;
    // A quick bot's pass must not stand for tests that have yet to start.
    const isEarly = idle > 0 && others.length > 0 && Date.now() - commit.pushedAt < START_DELAY_MS;
    const notes = [
      ...notesOn(refusals),
      isCut && 'There are more checks than GitHub lists, so a failure could be missing.',
      idle > 0 &&
        `No run exists for this commit, with ${counted(idle, 'active workflow')}: none has started yet, or no trigger matches.`,
    ].filter((note) => typeof note === 'string');
    const unseen = isEarly ? 'running' : isCut || isBlind ? 'unknown' : undefined;
    return snapshotOf([...runs, ...others], [...runs.flatMap(problemsOfRun), ...others], notes, unseen);
  };
}

function notesOn(refusals: ReadonlyMap<Source, Refusal>): (string | false | undefined)[] {
  const runs = refusals.get('runs');
  return [
    runs && `Workflow runs and their logs are not visible. ${runs.message}`,
    refusals.has('checks') && 'Third-party checks are not visible to this token.',
    refusals.has('statuses') && 'Commit statuses are not visible to this token, which needs statuses=read.',
  ];
}

async function activeWorkflows(repository: Repository, github: Clients): Promise<number> {
  return (await allWorkflows(repository, github)).filter(({ state }) => state === 'active').length;
}
