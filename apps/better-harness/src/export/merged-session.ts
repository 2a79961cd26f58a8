/** One session, put together from any number of exports of it: equal, overlapping, or made as it grew. */
import { allow } from '@dsh-tack/evidence';
import type { ScannedSession } from '../session-analysis/scan.ts';
import type { Step, Usage } from '../transcripts/summary.ts';
import { entryOf, timeOf, type Columns, type Entry } from './read-fact.ts';

export class MergedSession {
  readonly #platform: string;
  readonly #id: string;
  readonly #entries = new Map<string, Entry>();
  #startedAt: number | null = null;
  #isOrphan: boolean | null = null;
  #unknownEvents = 0;

  constructor(platform: string, id: string) {
    this.#platform = platform;
    this.#id = id;
  }

  add(factId: string, columns: Columns): 'new' | 'known' | 'unreadable' {
    if (columns.fact === 'session') {
      this.#startedAt ??= timeOf(columns);
      this.#isOrphan = this.#isOrphan !== false && columns.is_orphan === true;
      this.#unknownEvents = Math.max(this.#unknownEvents, allow.count(columns.occurrences) ?? 0);
      return 'known';
    }
    const entry = entryOf(columns);
    if (entry === null) return 'unreadable';
    const known = this.#entries.get(factId);
    if (known === undefined || maturityOf(entry) > maturityOf(known)) this.#entries.set(factId, entry);
    return known === undefined ? 'new' : 'known';
  }

  result(): ScannedSession {
    const steps: Step[] = [];
    const requests: Usage[] = [];
    const runs = new Map<string, { totals: Usage[]; requests: Usage[] }>();
    for (const entry of this.#entries.values()) {
      if ('step' in entry) steps.push(entry.step);
      else if (entry.run === null) requests.push(entry.usage);
      else {
        const run = runs.get(entry.run) ?? { totals: [], requests: [] };
        run[entry.isPart ? 'requests' : 'totals'].push(entry.usage);
        runs.set(entry.run, run);
      }
    }
    // A database may have given the lines back in any order.
    steps.sort(
      (left, right) =>
        left.at - right.at ||
        (left.subagent ?? '').length - (right.subagent ?? '').length ||
        left.line - right.line,
    );
    return {
      platform: this.#platform,
      id: this.#id,
      isOrphan: this.#isOrphan === true,
      summary: {
        startedAt: this.#startedAt,
        steps,
        requests,
        runs: [...runs.values()],
        gaps: [],
        unknownEvents: this.#unknownEvents,
      },
    };
  }
}

/** Of two copies of a fact the later one knows more: how the call ended, the run's totals, the whole reply, its cost. */
function maturityOf(entry: Entry): number {
  if ('step' in entry) return Number(entry.step.outcome !== 'unknown');
  const { tokens, dollars } = entry.usage;
  return entry.isPart ? Infinity : (tokens.outputTokens ?? 0) + (dollars ?? 0);
}
