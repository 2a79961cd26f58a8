/** Reads a workspace's sessions and commits, and links them. No prompt or commit message is read into it. */
import { readProject } from '../project/read-project.ts';
import { historyGapOf, type HistoryGap } from '../report/unobserved.ts';
import type { Scope } from '../scope/scope.ts';
import { overviewOf, type Overview } from '../session-analysis/overview.ts';
import type { ScanOptions, ScannedSession } from '../session-analysis/scan.ts';
import { linkCommits, type LinkedCommit, type SessionTimes } from './links.ts';

export interface InspectedSession {
  readonly platform: string;
  readonly id: string | null;
  readonly startedAt: number | null;
  readonly prompts: number;
  readonly edits: number;
  readonly toolCalls: number;
}

export interface Inspection extends Pick<Overview, 'scope' | 'coverage'> {
  readonly kind: 'better-harness.inspection';
  readonly schemaVersion: 1;
  readonly projectName: string;
  readonly historyGap: HistoryGap | null;
  /** Both latest first. */
  readonly commits: readonly LinkedCommit[];
  readonly sessions: readonly InspectedSession[];
}

export async function inspect(scope: Scope, options: ScanOptions): Promise<Inspection> {
  const sessions: InspectedSession[] = [];
  const times: SessionTimes[] = [];
  const add = ({ platform, id, summary: { steps, startedAt } }: ScannedSession): void => {
    const calls = steps.filter((step) => step.kind === 'tool');
    const done = calls.filter(({ outcome }) => outcome === 'ok' || outcome === 'unknown');
    const edits = done.filter(({ action }) => action === 'edit').map(({ at }) => at);
    const commitCalls = done.filter(({ command }) => command === 'git commit').map(({ at }) => at);
    const prompts = steps.filter(({ kind }) => kind === 'prompt').length;
    times.push({ platform, id, edits, commitCalls });
    sessions.push({ platform, id, startedAt, prompts, edits: edits.length, toolCalls: calls.length });
  };
  const [{ name, history }, overview] = await Promise.all([
    readProject(scope.workspace, scope.window),
    overviewOf(scope, add, options),
  ]);
  return {
    kind: 'better-harness.inspection',
    schemaVersion: 1,
    projectName: name,
    scope: overview.scope,
    coverage: overview.coverage,
    historyGap: historyGapOf(history),
    commits: linkCommits('commits' in history ? history.commits : [], times),
    sessions: sessions.sort((left, right) => (right.startedAt ?? 0) - (left.startedAt ?? 0)),
  };
}
