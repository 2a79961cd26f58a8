/** One page of a log, or of the places in it that hold some text. It reads no further than it must. */
import { fitted, renderMore, type More } from '../../results/budget.ts';
import { lines } from '../../results/text.ts';
import { renderExcerpt, shown } from './excerpt.ts';
import type { LogLine } from './log-lines.ts';

const CONTEXT_LINES = 2;

type Log = AsyncIterable<readonly LogLine[]>;

export interface LogQuery {
  /** A negative one counts from the end. */
  readonly start_line: number;
  readonly search?: string | undefined;
}

export interface LogPage {
  readonly heading: string;
  readonly lines: readonly LogLine[];
  /** Known once the end has been read. */
  readonly total_lines: number | undefined;
  readonly more: More | undefined;
}

export async function logPage(log: Log, query: LogQuery, heading: string, budget: number): Promise<LogPage> {
  const { start_line, search } = query;
  const source = start_line < 0 ? [await lastLines(log, -start_line)] : log;
  const found: LogLine[] = [];
  const pick = search === undefined ? (line: LogLine) => [shown(line)] : searcher(search);
  let [size, total] = [0, 0];
  for await (const batch of source) {
    for (const line of batch.flatMap(pick).filter(({ number }) => number >= start_line)) {
      found.push(line);
      size += line.text.length + 1;
    }
    total = batch.at(-1)?.number ?? total;
    if (size > budget) break;
  }

  const total_lines = size > budget ? undefined : total;
  return fitted<LogPage>(budget, renderLogPage, (count) => {
    const next = found[count];
    const more = next && { left_out: 'later lines', next: { start_line: next.number } };
    return { heading, lines: found.slice(0, count), total_lines, more };
  });
}

export function renderLogPage({ heading, lines: found, total_lines, more }: LogPage): string {
  return lines(
    total_lines === undefined ? heading : `${heading} (the log ends at line ${total_lines})`,
    found.length > 0 ? renderExcerpt(found) : 'No such lines.',
    renderMore(more),
  );
}

/** Gives, for each line in turn, the lines that have become worth showing. */
function searcher(search: string): (line: LogLine) => LogLine[] {
  const wanted = search.toLowerCase();
  const before: LogLine[] = [];
  let until = 0;
  return (line) => {
    const at = line.text.toLowerCase().indexOf(wanted);
    if (at >= 0) until = line.number + CONTEXT_LINES;
    if (line.number <= until) return [...before.splice(0).map((each) => shown(each)), shown(line, at)];
    if (before.push(line) > CONTEXT_LINES) before.shift();
    return [];
  };
}

async function lastLines(log: Log, count: number): Promise<LogLine[]> {
  let kept: LogLine[] = [];
  for await (const batch of log) kept = kept.concat(batch).slice(-count);
  return kept;
}
