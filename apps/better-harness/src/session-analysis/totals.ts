/** The headline counts, of one session or of many. What no host among them records is `null`. */
import { observed, sum, unknown, valueOf, type Total } from '@dsh-tack/evidence';
import { HOSTS } from '../hosts/registry.ts';
import { usageOf, type PerToken } from '../transcripts/summary.ts';
import type { ScannedSession } from './scan.ts';
import { TokenTally } from './tokens.ts';

export interface Totals {
  /** A fork is a session. A resume and a subagent are not. */
  readonly sessions: number;
  readonly subagents: number;
  /** Prompts that a person sent. */
  readonly userTurns: number;
  readonly toolCalls: number;
  /** Tool errors, non-zero exits and denied calls, on the hosts that record them. */
  readonly failedToolCalls: number | null;
  readonly deniedToolCalls: number | null;
  readonly tokens: PerToken<number | null> | null;
}

export class TotalsTally {
  readonly tokens = new TokenTally();
  readonly #counts = { sessions: 0, subagents: 0, userTurns: 0, toolCalls: 0 };
  readonly #failedByHost = new Map<string, number>();
  #denied = 0;

  add({ platform, isOrphan, summary }: Pick<ScannedSession, 'platform' | 'isOrphan' | 'summary'>): this {
    const counts = this.#counts;
    let failed = this.#failedByHost.get(platform) ?? 0;
    for (const { kind, outcome } of summary.steps) {
      if (kind === 'prompt') counts.userTurns += 1;
      if (kind === 'subagent') counts.subagents += 1;
      if (kind !== 'tool') continue;
      counts.toolCalls += 1;
      if (outcome === 'failed' || outcome === 'denied') failed += 1;
      if (outcome === 'denied') this.#denied += 1;
    }
    if (!isOrphan) counts.sessions += 1;
    this.#failedByHost.set(platform, failed);

    const usages = usageOf(summary);
    for (const usage of usages) this.tokens.add(usage);
    // A session that was opened and left has used nothing. One with a prompt or a call has.
    if (usages.length === 0 && summary.steps.length > 0)
      this.tokens.addAbsence(`Some ${platform} sessions record no usage.`);
    return this;
  }

  failureEvidence(): Total {
    return sum(
      [...this.#failedByHost].map(([platform, failed]) =>
        HOSTS.some(({ id, signals }) => id === platform && signals.includes('outcomes'))
          ? observed(failed, platform)
          : unknown(`${platform} does not record how a call ended.`),
      ),
    );
  }

  result(): Totals {
    const failedToolCalls = valueOf(this.failureEvidence());
    const tokens = this.tokens.values();
    return {
      ...this.#counts,
      failedToolCalls,
      deniedToolCalls: failedToolCalls === null ? null : this.#denied,
      tokens: Object.values(tokens).every((count) => count === null) ? null : tokens,
    };
  }
}
