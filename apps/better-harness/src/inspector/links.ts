/** Decides which sessions led to a commit, from timing alone. */
import type { Commit } from '../project/profile.ts';

/** git keeps whole seconds, and a host may note a call only when it ends. */
const EARLIEST_MS = 5000;
/** Between the call and the commit lie the approval, earlier commands on the same line and git's hooks. */
const LATEST_MS = 10 * 60 * 1000;
/** An edit longer ago than this says little about a commit. */
const EDIT_REACH_MS = 24 * 60 * 60 * 1000;

export interface SessionTimes {
  readonly platform: string;
  readonly id: string | null;
  readonly edits: readonly number[];
  readonly commitCalls: readonly number[];
}

interface Link {
  readonly platform: string;
  readonly session: string | null;
  readonly basis: 'committed' | 'edited';
}

export interface LinkedCommit extends Commit {
  readonly links: readonly Link[];
}

/** Latest first. A call or an edit counts for the first commit after it, and for no other. */
export function linkCommits(commits: readonly Commit[], sessions: readonly SessionTimes[]): LinkedCommit[] {
  const oldestFirst = commits
    .map((commit) => ({ ...commit, links: [] as Link[] }))
    .reverse()
    .sort((left, right) => left.at - right.at);
  const firstWithin = (from: number, to: number): (typeof oldestFirst)[number] | undefined => {
    const next = oldestFirst.find(({ at }) => at >= from);
    return next !== undefined && next.at <= to ? next : undefined;
  };

  for (const { platform, id, edits, commitCalls } of sessions) {
    const committed = new Set(
      commitCalls.map(
        (at) => firstWithin(wholeSecond(at), at + LATEST_MS) ?? firstWithin(at - EARLIEST_MS, at),
      ),
    );
    const edited = edits.map((at) => firstWithin(wholeSecond(at), at + EDIT_REACH_MS));
    for (const commit of new Set([...committed, ...edited])) {
      commit?.links.push({ platform, session: id, basis: committed.has(commit) ? 'committed' : 'edited' });
    }
  }
  return oldestFirst.reverse();
}

function wholeSecond(at: number): number {
  return at - (at % 1000);
}
