/**
 * The totals that Copilot writes on exit. Some versions count from the start of the session and others from the
 * last resume, and nothing in the event says which. The number of requests does.
 */
import { allow } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import { perToken, TOKEN_KINDS, type Usage } from '../../transcripts/summary.ts';

export interface Shutdown {
  readonly models: readonly Usage[];
  readonly requests: number | null;
}

export interface Share {
  /** What the shutdown adds to the session. */
  readonly totals: readonly Usage[];
  readonly coversAbandoned: boolean;
}

export function readShutdown(data: Fields, at: number): Shutdown {
  const metrics = Object.entries(fieldsOf(data.modelMetrics));
  const counts = metrics.map(([, metric]) => allow.count(fieldsOf(fieldsOf(metric).requests).count));
  return {
    models: metrics.map(([model, metric]) => ({
      at,
      source: 'session.shutdown',
      model: allow.name(model),
      tokens: perToken((kind) => allow.count(fieldsOf(fieldsOf(metric).usage)[kind])),
    })),
    requests: counts.includes(null) ? null : total(counts),
  };
}

/** Picks the reading that best explains the shutdown, given the messages written since the previous one. */
export function shareOf(
  shutdown: Shutdown,
  previous: Shutdown = { models: [], requests: 0 },
  run: readonly Usage[],
  abandoned: readonly Usage[],
): Share {
  // The count of requests is optional. Output tokens are the next best measure.
  const [stated, before, ofRun, ofAbandoned] =
    shutdown.requests !== null && previous.requests !== null
      ? [shutdown.requests, previous.requests, run.length, abandoned.length]
      : [outputOf(shutdown.models), outputOf(previous.models), outputOf(run), outputOf(abandoned)];

  const alone = { totals: shutdown.models, coversAbandoned: false, expected: ofRun };
  const growth = growthOf(shutdown, previous);
  if (growth === undefined) return alone;
  return [
    { totals: growth, coversAbandoned: false, expected: before + ofRun },
    { totals: growth, coversAbandoned: true, expected: before + ofAbandoned + ofRun },
    alone,
  ].reduce((best, next) =>
    Math.abs(stated - next.expected) < Math.abs(stated - best.expected) ? next : best,
  );
}

/** Running totals never shrink, so there is no growth to give if any figure did. */
function growthOf(shutdown: Shutdown, previous: Shutdown): Usage[] | undefined {
  const tokensIn = ({ models }: Shutdown, model: Usage['model']): Usage['tokens'] | undefined =>
    models.find((usage) => usage.model === model)?.tokens;
  const shrank = previous.models.some(({ model, tokens }) =>
    TOKEN_KINDS.some((kind) => (tokensIn(shutdown, model)?.[kind] ?? 0) < (tokens[kind] ?? 0)),
  );
  if (shrank) return undefined;
  return shutdown.models.map((usage) => ({
    ...usage,
    tokens: perToken((kind) => {
      const now = usage.tokens[kind];
      return now === null ? null : now - (tokensIn(previous, usage.model)?.[kind] ?? 0);
    }),
  }));
}

function outputOf(usages: readonly Usage[]): number {
  return total(usages.map(({ tokens }) => tokens.outputTokens));
}

function total(counts: readonly (number | null)[]): number {
  return counts.reduce<number>((sum, count) => sum + (count ?? 0), 0);
}
