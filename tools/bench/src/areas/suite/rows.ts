/** The probes' figures as rows, the worst of each kind first. */
import type { Measurement } from '../../measurement.ts';
import { HOST, IMPORTS, type Block } from './blocks.ts';

export const TIMES_USUAL = 10;
const LONGEST_BLOCK_MS = 50;

interface Span {
  readonly start: number;
  readonly end: number;
}

/** One probe under the profiler, with its preparation. `jobs` are the parts that are otherwise timed. */
export interface Run extends Span {
  readonly plugin: string;
  readonly feature: string;
  readonly jobs: readonly Span[];
}

interface AtSize {
  readonly size: number;
  readonly ours: number;
  readonly floor: number;
}

export interface Figures {
  readonly name: string;
  readonly unit?: string | undefined;
  readonly small?: AtSize;
  readonly usualMs?: number;
  readonly largest: AtSize;
}

export function growthRows(figures: readonly Figures[]): Measurement[] {
  return ranked(
    figures.flatMap(({ name, unit, usualMs, largest: { size, ours } }) =>
      usualMs === undefined
        ? []
        : {
            name: `growth, ${name}${sizeOf(size, unit)}`,
            ours,
            baseline: usualMs * TIMES_USUAL,
            unit: 'ms',
            target: 1,
          },
    ),
  );
}

export function distanceRows(figures: readonly Figures[]): Measurement[] {
  return ranked(
    figures.flatMap(({ name, unit, small, largest }) =>
      [small, largest]
        .filter((one) => one !== undefined)
        .map(({ size, ours, floor }) => ({
          name: `floor, ${name}${sizeOf(size, unit)}`,
          ours,
          baseline: floor,
          unit: 'ms',
        })),
    ),
  );
}

/** A plugin's own code counts wherever it ran. The host's counts only in a job, as it also prepares the inputs. */
export function blockRows(blocks: readonly Block[], runs: readonly Run[]): Measurement[] {
  const holds = (spans: readonly Span[], { at }: Block): boolean =>
    spans.some(({ start, end }) => start <= at && at <= end);
  const longestFirst = blocks.toSorted((left, right) => right.ms - left.ms);
  const row = (name: string, block: Block | undefined): Measurement => {
    const run = block && runs.find((candidate) => holds([candidate], block));
    return {
      name: `block, ${name}${run ? ` (${run.feature})` : ''}`,
      ours: block?.ms ?? 0,
      baseline: LONGEST_BLOCK_MS,
      unit: 'ms',
    };
  };

  return Array.from(Map.groupBy(runs, ({ plugin }) => plugin)).flatMap(([plugin, itsRuns]) => {
    const own = longestFirst.find(({ owner }) => owner === plugin);
    if (own === undefined) throw new Error(`The profile shows no code of ${plugin}.`);
    const during = (wanted: string, spans: readonly Span[]): Block | undefined =>
      longestFirst.find((block) => block.owner === wanted && holds(spans, block));
    return [
      { ...row(`${plugin}: its own code`, own), target: 1 },
      row(`${plugin}: imports`, during(IMPORTS, itsRuns)),
      row(
        `${plugin}: the host's code`,
        during(
          HOST,
          itsRuns.flatMap(({ jobs }) => jobs),
        ),
      ),
    ];
  });
}

function sizeOf(size: number, unit: string | undefined): string {
  return unit === undefined ? '' : `, ${size.toLocaleString('en')} ${unit}`;
}

function ranked<Row extends Measurement & { readonly baseline: number }>(rows: readonly Row[]): Row[] {
  return rows.toSorted((left, right) => right.ours / right.baseline - left.ours / left.baseline);
}
