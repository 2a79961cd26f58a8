/** A chat's usage as people read it. A figure that is not known is missing, never 0. */
import type { Usage } from '../../transcript/view.ts';

const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });

export function shortCount(count: number): string {
  return SHORT.format(count);
}

export interface Figures {
  readonly tokens: number | undefined;
  readonly cacheShare: string | undefined;
  readonly contextShare: string | undefined;
  readonly speed: string | undefined;
}

export function figuresOf(usage: Usage): Figures {
  const input = usage.uncachedInputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
  const tokens = input + usage.outputTokens;
  return {
    tokens: tokens === 0 && usage.unreportedRequests > 0 ? undefined : tokens,
    cacheShare: share(usage.cacheReadTokens, input),
    contextShare: share(usage.contextTokens, usage.contextWindow),
    speed: usage.tokensPerSecond?.toFixed(usage.tokensPerSecond < 10 ? 1 : 0),
  };
}

/** 0% and 100% are said only when they are exact. */
function share(part: number | null, whole: number | null): string | undefined {
  if (part === null || !whole) return undefined;
  const percent = (100 * part) / whole;
  if (percent > 0 && percent < 1) return '<1%';
  return `${percent < 100 ? Math.min(99, Math.round(percent)) : Math.round(percent)}%`;
}
