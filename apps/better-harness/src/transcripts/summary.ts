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
  /** Set on a subagent's steps: the id of its own transcript, or `''` if it writes into its parent's. */
  readonly subagent?: string;
}

export type Outcome = 'ok' | 'failed' | 'denied' | 'unknown';

export type Step = (ToolStep | LifecycleStep) & Copyable;

interface Copyable {
  /**
   * Only where a fork copies rows with no mark: a 53-bit hash of the row's id. Among a host's transcripts, the
   * one that started first keeps the entry.
   */
  readonly key?: number;
}

export interface ToolStep extends Place {
  readonly kind: 'tool';
  readonly name: string | null;
  readonly outcome: Outcome;
  readonly action: 'read' | 'edit' | 'shell' | 'skill' | 'agent' | 'mcp' | 'other';
  readonly exitCode: number | null;
  readonly outputBytes: number | null;
  readonly check: Check | null;
  /** The class of a shell command, from a fixed vocabulary such as `npm test` or `git status`. */
  readonly command: string | null;
  readonly risk: Risk | null;
  readonly editsOnlyDocs: boolean;
  readonly server: string | null;
  /** Only for a call that failed: a salted hash, equal for the same call. */
  readonly fingerprint: number | null;
}

export type Risk = 'force-push' | 'hard-reset' | 'skipped-hooks' | 'piped-download' | 'inline-secret';

export interface LifecycleStep extends Place {
  /** `unguarded` marks a stretch that ran with all approvals off. */
  readonly kind:
    'prompt' | 'subagent' | 'skill' | 'hook' | 'permission' | 'compaction' | 'plan' | 'unguarded';
  /** For a `permission`, the class of its command if it has one, else the kind of request. */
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

export interface Usage extends Copyable {
  readonly at: number;
  /** The kind of record that the figures come from. */
  readonly source: string;
  readonly model: string | null;
  readonly tokens: PerToken<number | null>;
  /** What the host itself recorded as the cost, in US dollars. */
  readonly dollars?: number;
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

export function usageOf({ requests, runs }: Summary): readonly Usage[] {
  return runs.length === 0 ? requests : requests.concat(runs.flatMap(({ totals }) => totals));
}
