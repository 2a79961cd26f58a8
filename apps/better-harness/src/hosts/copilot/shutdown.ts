/**
 * The totals that Copilot writes on exit. By version they count from the start of the session, from the last
 * resume or from the last compaction, and nothing in the event says which. The number of requests does.
 */
import { allow } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import { perToken, TOKEN_KINDS, type Usage } from '../../transcripts/summary.ts';
import { usageIn } from './token-counts.ts';

export interface Shutdown {
  readonly models: readonly Usage[];
  readonly requests: number | null;
}

/** The messages since the previous shutdown, and two places among them. */
interface Backlog {
  readonly messages: readonly Usage[];
  readonly runStart: number;
  readonly lastCompaction: number;
}

interface Share {
  /** What the shutdown adds to the session. */
  readonly totals: readonly Usage[];
  /** The totals stand for the backlog's messages from this place on. */
  readonly firstCovered: number;
}

const NO_SHUTDOWN: Shutdown = { models: [], requests: 0 };

export function readShutdown(data: Fields, at: number): Shutdown {
  const metrics = Object.entries(fieldsOf(data.modelMetrics));
  const counts = metrics.map(([, metric]) => allow.count(fieldsOf(fieldsOf(metric).requests).count));
  return {
    models: metrics.map(([model, metric]) =>
      usageIn({ ...fieldsOf(metric), ...fieldsOf(fieldsOf(metric).usage), model }, 'session.shutdown', at),
    ),
    requests: counts.includes(null) ? null : total(counts),
  };
}

/** Of the ways to read a shutdown, the one that best fits the backlog. The earlier one wins a tie. */
export function shareOf(shutdown: Shutdown, backlog: Backlog, previous = NO_SHUTDOWN): Share {
  const readings = [
    { base: previous, firstCovered: backlog.runStart },
    { base: previous, firstCovered: 0 },
    { base: NO_SHUTDOWN, firstCovered: backlog.runStart },
    { base: NO_SHUTDOWN, firstCovered: backlog.lastCompaction },
  ].filter(({ base }) => canFollow(shutdown, base));

  const misfit = ({ base, firstCovered }: (typeof readings)[number]): number => {
    const covered = backlog.messages.slice(firstCovered);
    // The count of requests is optional. Output tokens are the next best measure.
    return shutdown.requests !== null && base.requests !== null
      ? Math.abs(shutdown.requests - base.requests - covered.length)
      : Math.abs(outputOf(shutdown.models) - outputOf(base.models) - outputOf(covered));
  };
  const { base, firstCovered } = readings.reduce((best, next) => (misfit(next) < misfit(best) ? next : best));
  return { totals: growthOf(shutdown, base), firstCovered };
}

/** Running totals never shrink. */
function canFollow(shutdown: Shutdown, base: Shutdown): boolean {
  return base.models.every(({ model, tokens }) =>
    TOKEN_KINDS.every((kind) => (usageBy(shutdown, model)?.tokens[kind] ?? 0) >= (tokens[kind] ?? 0)),
  );
}

function growthOf(shutdown: Shutdown, base: Shutdown): Usage[] {
  return shutdown.models.map(({ dollars, ...usage }) => {
    const before = usageBy(base, usage.model);
    const tokens = perToken((kind) => {
      const now = usage.tokens[kind];
      return now === null ? null : now - (before?.tokens[kind] ?? 0);
    });
    if (dollars === undefined) return { ...usage, tokens };
    return { ...usage, tokens, dollars: Math.max(0, dollars - (before?.dollars ?? 0)) };
  });
}

function usageBy({ models }: Shutdown, model: Usage['model']): Usage | undefined {
  return models.find((usage) => usage.model === model);
}

function outputOf(usages: readonly Usage[]): number {
  return total(usages.map(({ tokens }) => tokens.outputTokens));
}

function total(counts: readonly (number | null)[]): number {
  return counts.reduce<number>((sum, count) => sum + (count ?? 0), 0);
}
