/** Makes a review from sessions as they come, whether from transcripts or from exported facts. */
import { allow } from '@dsh-tack/evidence';
import { CostTally } from '../cost/cost.ts';
import type { PriceTable } from '../cost/price-table.ts';
import { Examiner } from '../findings/examiner.ts';
import type { Window } from '../scope/window.ts';
import { ActivityTally } from '../session-analysis/activity.ts';
import type { ScannedSession } from '../session-analysis/scan.ts';
import { TotalsTally } from '../session-analysis/totals.ts';
import { usageOf } from '../transcripts/summary.ts';
import { DayTally } from './days.ts';
import type { Review, SessionLane } from './review.ts';

type Parts = Pick<Review, 'projectName' | 'scope' | 'inventory' | 'project'> & {
  /** `null` if sessions were not read. */
  readonly overview: Pick<SessionLane, 'totals' | 'tokenEvidence' | 'coverage'> | null;
};

export class Reviewer {
  readonly #examiner = new Examiner();
  readonly #activity = new ActivityTally();
  readonly #byHost = new Map<string, TotalsTally>();
  readonly #days = new DayTally();
  readonly #cost: CostTally;

  constructor(prices: PriceTable | null) {
    this.#cost = new CostTally(prices);
  }

  add(session: ScannedSession): void {
    const { platform, summary } = session;
    const usages = usageOf(summary);
    this.#examiner.see(session);
    for (const step of summary.steps) this.#activity.add(step);
    this.#byHost.set(platform, (this.#byHost.get(platform) ?? new TotalsTally()).add(session));
    this.#days.add(platform, summary.steps, usages);
    this.#cost.addSession(usages, summary.steps.length > 0);
  }

  result({ projectName, scope, overview, inventory, project }: Parts): Review {
    return {
      kind: 'better-harness.review',
      schemaVersion: 1,
      generatedAt: new Date().toISOString(),
      projectName,
      scope,
      sessions: overview === null ? { skipped: 'by-request' } : this.#lane(overview),
      inventory,
      project,
      ...this.#examiner.conclude({ inventory, project }),
    };
  }

  #lane({ totals, tokenEvidence, coverage }: NonNullable<Parts['overview']>): SessionLane {
    return {
      totals,
      tokenEvidence,
      coverage,
      activity: this.#activity.result(),
      byHost: Array.from(this.#byHost, ([platform, tally]) => ({ platform, totals: tally.result() })),
      byDay: this.#days.result(),
      cost: this.#cost.result(),
    };
  }
}

export function scopeShown(platforms: readonly string[], { since, until }: Window): Review['scope'] {
  return { platforms, since: allow.time(since), until: allow.time(until) };
}
