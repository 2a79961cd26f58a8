/** Measurements as a table for people, and as JSON for programs. */
import type { Measurement } from './measurement.ts';

export interface Verdict extends Measurement {
  readonly baseline: number;
  readonly target: number;
  readonly met: boolean;
}

/** Leaves out the rows that have no target, or whose peer is not installed. */
export function verdictsOf(measurements: readonly Measurement[]): Verdict[] {
  return measurements.flatMap(({ name, ours, baseline, unit, target }) =>
    baseline === null || target === undefined
      ? []
      : [
          {
            name,
            ours: rounded(ours),
            baseline: rounded(baseline),
            unit,
            target,
            met: ours <= baseline * target,
          },
        ],
  );
}

export function tableOf(measurements: readonly Measurement[]): string {
  const rows = measurements.map((measurement) => {
    const { name, ours, baseline, unit, target } = measurement;
    const [verdict] = verdictsOf([measurement]);
    return [
      name,
      `${rounded(ours)} ${unit}`,
      baseline === null ? 'not installed' : `${rounded(baseline)} ${unit}`,
      baseline ? `${(ours / baseline).toFixed(2)}×` : '',
      target === undefined ? '' : `≤ ${Number(target.toPrecision(3))}×`,
      verdict === undefined ? '' : verdict.met ? 'met' : 'MISSED',
    ];
  });
  const table = [['', 'Ours', 'Baseline', 'Ratio', 'Target', ''], ...rows];
  const width = (column: number): number => Math.max(...table.map((row) => row[column]?.length ?? 0));
  return table
    .map((row) =>
      row.map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column)))),
    )
    .map((cells) => cells.join('  ').trimEnd())
    .join('\n');
}

function rounded(figure: number): number {
  return Math.round(figure * 100) / 100;
}
