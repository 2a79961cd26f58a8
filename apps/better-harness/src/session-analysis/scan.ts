/** Reads every session in scope and hands each on at once, so memory does not grow with the corpus. */
import { join } from 'node:path';
import type { FoundSession, Host } from '../hosts/host.ts';
import type { Scope } from '../scope/scope.ts';
import { contains } from '../scope/window.ts';
import { fieldsOf } from '../transcripts/fields.ts';
import { gap, type Gap } from '../transcripts/gaps.ts';
import { clip, usageOf, type Summary } from '../transcripts/summary.ts';
import { CoverageTally, type Coverage } from './coverage.ts';

export interface ScannedSession {
  readonly platform: string;
  readonly id: string | null;
  /** A subagent whose session's transcript is gone. Its work counts, but it is no session. */
  readonly isOrphan: boolean;
  /** Only the part inside the window, in order of time, with its subagents' work and without copied history. */
  readonly summary: Summary;
}

type Verdict =
  | { readonly fate: 'counted'; readonly summary: Summary; readonly gaps: readonly Gap[] }
  | { readonly fate: 'otherWorkspace' | 'outsideWindow' | 'skipped'; readonly gaps: readonly Gap[] };

export async function scan(scope: Scope, onSession: (session: ScannedSession) => void): Promise<Coverage> {
  const coverage = new CoverageTally();
  for (const { host, home } of scope.sources) {
    for (const found of await find(host, join(home, host.sessionsFolder), coverage)) {
      const verdict = examine(host, found, scope);
      coverage.sessions[verdict.fate] += 1;
      coverage.addGaps(found.id, verdict.gaps);
      if (verdict.fate !== 'counted') continue;
      coverage.unknownEvents += verdict.summary.unknownEvents;
      onSession({ platform: host.id, id: found.id, summary: verdict.summary });
    }
  }
  return coverage.result(
    scope.workspace,
    scope.sources.flatMap(({ host }) => host.blindSpots),
  );
}

async function find(host: Host, path: string, coverage: CoverageTally): Promise<FoundSession[]> {
  let exists = true;
  const sessions = await host.find(path).catch((error: unknown) => {
    // A host that was never used has no folder, and nothing is missing.
    exists = fieldsOf(error).code !== 'ENOENT';
    if (exists) coverage.addGaps(null, [gap('unreadable-folder')]);
    return [];
  });
  coverage.folders.push({ platform: host.id, path, exists });
  return sessions;
}

function examine(host: Host, { cwd, path, problem }: FoundSession, { inWorkspace, window }: Scope): Verdict {
  if (cwd === null)
    return { fate: 'skipped', gaps: [gap(problem === 'unreadable-file' ? problem : 'unknown-workspace')] };
  if (!inWorkspace(cwd)) return { fate: 'otherWorkspace', gaps: [] };
  if (problem !== null) return { fate: 'skipped', gaps: [gap(problem)] };

  let whole: Summary;
  try {
    whole = host.read(path);
  } catch {
    return { fate: 'skipped', gaps: [gap('unreadable-file')] };
  }
  if (whole.startedAt === null) {
    return { fate: 'skipped', gaps: whole.gaps.length > 0 ? whole.gaps : [gap('no-transcript')] };
  }

  const summary = clip(whole, window);
  const usage = usageOf(summary);
  if (summary.steps.length + usage.length === 0 && !contains(window, whole.startedAt)) {
    return { fate: 'outsideWindow', gaps: [] };
  }
  const lacksUsage = usage.some(({ tokens }) => tokens.inputTokens === null || tokens.outputTokens === null);
  return {
    fate: 'counted',
    summary,
    gaps: lacksUsage ? [...summary.gaps, gap('incomplete-usage')] : summary.gaps,
  };
}
