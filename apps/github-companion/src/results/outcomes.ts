/** Says what became of each part of a write. GitHub drops some without a word when the user may not set them. */
import { clipped, joined } from './text.ts';

const MAX_LIST_CHARS = 200;

export interface Part {
  /** Such as "add label bug". */
  readonly what: string;
  /** For when GitHub answers with success and leaves it undone. */
  readonly whyDropped?: string;
}

/** One warning for each cause. */
export function warningsOf(dropped: readonly Part[]): string[] {
  return [...Map.groupBy(dropped, ({ whyDropped }) => whyDropped)].map(([why, changes]) =>
    joined(' ', `GitHub did not ${inBrief(changes.map(({ what }) => what))}.`, why),
  );
}

export function listedInBrief(label: string, parts: readonly string[]): string | false {
  return parts.length > 0 && `${label}: ${inBrief(parts)}.`;
}

function inBrief(parts: readonly string[]): string {
  const whole = parts.join(', ');
  return whole.length > MAX_LIST_CHARS ? `${clipped(whole, MAX_LIST_CHARS)} (${parts.length} in all)` : whole;
}
