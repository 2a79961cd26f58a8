/** Activity by UTC day and host. */
import { HOSTS } from '../hosts/registry.ts';
import type { Step, Usage } from '../transcripts/summary.ts';
import type { Day } from './review.ts';

const DAY_MS = 86_400_000;

type OpenDay = { -readonly [Field in keyof Day]: Day[Field] };

export class DayTally {
  readonly #days = new Map<string, OpenDay>();

  add(platform: string, steps: readonly Step[], usages: readonly Usage[]): void {
    let current: { number: number; day: OpenDay } | undefined;
    // Nearly every step is on the day of the one before.
    const dayOf = (at: number): OpenDay => {
      const number = Math.floor(at / DAY_MS);
      if (current?.number !== number) current = { number, day: this.#open(platform, number) };
      return current.day;
    };
    for (const { kind, at, outcome } of steps) {
      if (kind === 'prompt') dayOf(at).userTurns += 1;
      if (kind !== 'tool') continue;
      const day = dayOf(at);
      day.toolCalls += 1;
      if (outcome === 'failed' || outcome === 'denied') day.failedToolCalls = (day.failedToolCalls ?? 0) + 1;
    }
    for (const { at, tokens } of usages) {
      if (tokens.outputTokens === null) continue;
      const day = dayOf(at);
      day.outputTokens = (day.outputTokens ?? 0) + tokens.outputTokens;
    }
  }

  result(): Day[] {
    const orderOf = ({ date, platform }: Day): string => `${date} ${platform}`;
    return [...this.#days.values()].sort((left, right) => (orderOf(left) < orderOf(right) ? -1 : 1));
  }

  #open(platform: string, number: number): OpenDay {
    const key = `${number} ${platform}`;
    const known = this.#days.get(key);
    if (known !== undefined) return known;
    const seesFailures = HOSTS.some(({ id, signals }) => id === platform && signals.includes('outcomes'));
    const day = {
      date: new Date(number * DAY_MS).toISOString().slice(0, 10),
      platform,
      userTurns: 0,
      toolCalls: 0,
      failedToolCalls: seesFailures ? 0 : null,
      outputTokens: null,
    };
    this.#days.set(key, day);
    return day;
  }
}
