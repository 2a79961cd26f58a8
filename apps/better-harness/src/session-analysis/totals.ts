/** The headline counts, of one session or of many. */
import { usageOf, type PerToken, type Summary } from '../transcripts/summary.ts';
import { TokenTally } from './tokens.ts';

interface Counts {
  /** A fork is a session. A resume and a subagent are not. */
  sessions: number;
  subagents: number;
  /** Prompts that a person sent. */
  userTurns: number;
  toolCalls: number;
  /** Tool errors, non-zero exits and denied calls. */
  failedToolCalls: number;
  deniedToolCalls: number;
}

export interface Totals extends Readonly<Counts> {
  readonly tokens: PerToken<number | null>;
}

export class TotalsTally {
  readonly tokens = new TokenTally();
  readonly #counts: Counts = {
    sessions: 0,
    subagents: 0,
    userTurns: 0,
    toolCalls: 0,
    failedToolCalls: 0,
    deniedToolCalls: 0,
  };

  add(summary: Summary): this {
    const counts = this.#counts;
    counts.sessions += 1;
    for (const { kind, outcome } of summary.steps) {
      if (kind === 'prompt') counts.userTurns += 1;
      if (kind === 'subagent') counts.subagents += 1;
      if (kind !== 'tool') continue;
      counts.toolCalls += 1;
      if (outcome === 'failed' || outcome === 'denied') counts.failedToolCalls += 1;
      if (outcome === 'denied') counts.deniedToolCalls += 1;
    }
    for (const usage of usageOf(summary)) this.tokens.add(usage);
    return this;
  }

  result(): Totals {
    return { ...this.#counts, tokens: this.tokens.values() };
  }
}
