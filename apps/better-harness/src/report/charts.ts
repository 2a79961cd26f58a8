/** The numbers behind the charts. However long the period, a timeline has a bounded number of columns. */
import type { SessionLane } from '../review/review.ts';
import { hostName } from './labels.ts';
import type { Charts, Timeline } from './report.ts';
import type { Words } from './words/index.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const MAX_COLUMNS = 62;

type Measure = 'userTurns' | 'toolCalls' | 'failedToolCalls' | 'outputTokens';

export function chartsOf({ byHost, byDay }: SessionLane, words: Words): Charts | null {
  const [first, last] = [byDay.at(0), byDay.at(-1)];
  if (first === undefined || last === undefined) return null;
  const start = Date.parse(first.date);
  const daysSinceStart = (date: string): number => (Date.parse(date) - start) / DAY_MS;
  const days = daysSinceStart(last.date) + 1;
  const daysPerColumn = days <= MAX_COLUMNS ? 1 : 7 * Math.ceil(days / 7 / MAX_COLUMNS);
  const dates = Array.from({ length: Math.ceil(days / daysPerColumn) }, (_, column) =>
    new Date(start + column * daysPerColumn * DAY_MS).toISOString().slice(0, 10),
  );
  const platforms = byHost.map(({ platform }) => platform);

  const timeline = (title: string, measure: Measure): Timeline => {
    const columns = dates.map(() => platforms.map(() => 0));
    const unrecordedBy = new Set<string>();
    for (const { date, platform, [measure]: value } of byDay) {
      const column = columns[Math.floor(daysSinceStart(date) / daysPerColumn)] ?? [];
      const host = platforms.indexOf(platform);
      if (value === null) unrecordedBy.add(hostName(platform));
      else column[host] = (column[host] ?? 0) + value;
    }
    return { title, columns, unrecordedBy: [...unrecordedBy] };
  };

  return {
    hosts: byHost.map(({ platform, totals }) => ({
      name: hostName(platform),
      calls: totals.toolCalls,
      failed: totals.failedToolCalls,
    })),
    daysPerColumn,
    dates,
    timelines: [
      timeline(words.prompts, 'userTurns'),
      timeline(words.toolCalls, 'toolCalls'),
      timeline(words.failedCalls, 'failedToolCalls'),
      timeline(words.outputTokens, 'outputTokens'),
    ],
  };
}

export function heightOf(column: readonly number[]): number {
  return column.reduce((sum, value) => sum + value, 0);
}
