/**
 * All that leaves a host's reader: numbers, fixed words and the names of tools, skills and models.
 * It is plain JSON and depends on the file alone, not on the workspace or window asked for.
 */
import { contains, type Window } from '../scope/window.ts';
import type { Check } from './checks.ts';
import type { Gap } from './gaps.ts';

export interface Summary {
  /** Epoch milliseconds, like every time here. `null` if the file has no readable event. */
  readonly startedAt: number | null;
  /** In the order of the file. */
  readonly steps: readonly Step[];
  readonly requests: readonly Usage[];
  readonly runs: readonly RunUsage[];
  readonly gaps: readonly Gap[];
  readonly unknownEvents: number;
}

export interface Place {
  readonly at: number;
  readonly line: number;
}

export type Outcome = 'ok' | 'failed' | 'denied' | 'unknown';

export type Step = ToolStep | LifecycleStep;

export interface ToolStep extends Place {
  readonly kind: 'tool';
  readonly name: string | null;
  readonly outcome: Outcome;
  readonly action: 'read' | 'edit' | 'shell' | 'skill' | 'agent' | 'mcp' | 'other';
  readonly exitCode: number | null;
  readonly check: Check | null;
}

export interface LifecycleStep extends Place {
  readonly kind: 'prompt' | 'subagent' | 'skill' | 'hook' | 'permission' | 'compaction' | 'plan';
  readonly name: string | null;
  readonly outcome: Outcome;
}

/** `inputTokens` is the whole prompt, cache included, and `outputTokens` includes reasoning. */
export const TOKEN_KINDS = ['inputTokens', 'cacheReadTokens', 'cacheWriteTokens', 'outputTokens'] as const;

export type PerToken<Value> = Record<(typeof TOKEN_KINDS)[number], Value>;

export function perToken<Value>(valueFor: (kind: keyof PerToken<Value>) => Value): PerToken<Value> {
  return {
    inputTokens: valueFor('inputTokens'),
    cacheReadTokens: valueFor('cacheReadTokens'),
    cacheWriteTokens: valueFor('cacheWriteTokens'),
    outputTokens: valueFor('outputTokens'),
  };
}

export interface Usage {
  readonly at: number;
  /** The kind of record that the figures come from. */
  readonly source: string;
  readonly model: string | null;
  readonly tokens: PerToken<number | null>;
}

/** Usage that is known in full only for several requests together. */
export interface RunUsage {
  /** One for each model. */
  readonly totals: readonly Usage[];
  /** The little that is known of each request. These are part of `totals`, never added to them. */
  readonly requests: readonly Usage[];
}

/** The part of a summary inside a window. Totals cannot be divided, so a run that is cut leaves only its requests. */
export function clip(summary: Summary, window: Window): Summary {
  const inside = ({ at }: { readonly at: number }): boolean => contains(window, at);
  const isWhole = ({ requests, totals }: RunUsage): boolean =>
    (requests.length > 0 ? requests : totals).every(inside);
  const ofCutRuns = summary.runs.flatMap((run) => (isWhole(run) ? [] : run.requests));
  return {
    ...summary,
    steps: summary.steps.filter(inside),
    requests: summary.requests.concat(ofCutRuns).filter(inside),
    runs: summary.runs.filter(isWhole),
  };
}

export function usageOf({ requests, runs }: Summary): Usage[] {
  return requests.concat(runs.flatMap(({ totals }) => totals));
}
