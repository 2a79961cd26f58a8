/** What every view of the sessions has: the scope, the totals, and how far they can be trusted. */
import { allow, type Total } from '@dsh-tack/evidence';
import type { Scope } from '../scope/scope.ts';
import type { PerToken } from '../transcripts/summary.ts';
import type { Coverage } from './coverage.ts';
import { scan, type ScannedSession, type ScanOptions } from './scan.ts';
import { TotalsTally, type Totals } from './totals.ts';

export interface Overview {
  readonly schemaVersion: 1;
  readonly scope: {
    readonly platforms: readonly string[];
    readonly since: string | null;
    readonly until: string | null;
  };
  readonly totals: Totals;
  readonly tokenEvidence: PerToken<Total>;
  /** `failedToolCalls` with its sources. It is a lower bound if some hosts record no outcomes. */
  readonly failureEvidence: Total;
  readonly coverage: Coverage;
}

/** A view gathers whatever else it shows through `onSession`, in the same pass. */
export async function overviewOf(
  scope: Scope,
  onSession: (session: ScannedSession) => void,
  options?: ScanOptions,
): Promise<Overview> {
  const totals = new TotalsTally();
  const coverage = await scan(
    scope,
    (session) => {
      totals.add(session);
      onSession(session);
    },
    options,
  );
  return {
    schemaVersion: 1,
    scope: {
      platforms: scope.sources.map(({ host }) => host.id),
      since: allow.time(scope.window.since),
      until: allow.time(scope.window.until),
    },
    totals: totals.result(),
    tokenEvidence: totals.tokens.evidence(),
    failureEvidence: totals.failureEvidence(),
    coverage,
  };
}
