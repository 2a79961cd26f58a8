/** What an area of the benchmark reports, and how two ways of doing one job are timed side by side. */

export interface Measurement {
  readonly name: string;
  /** Lower is better. */
  readonly ours: number;
  /** `null` when the peer is not installed. */
  readonly baseline: number | null;
  readonly unit: string;
  /** The highest acceptable ratio of `ours` to `baseline`. */
  readonly target?: number;
}

/** Each file in `areas/` exports one of these as `measure`. A quick run ends within 45 s. */
export type Area = (options: { readonly quick: boolean }) => Promise<Measurement[]>;

/** Gives one figure. */
export type Sample = () => Promise<number>;

export function timed(job: () => unknown): Sample {
  return async () => {
    const start = performance.now();
    await job();
    return performance.now() - start;
  };
}

/** Medians after one warm-up of each. The two take turns to go first, so noise and drift hit both alike. */
export async function sideBySide(
  rounds: number,
  samples: { readonly ours: Sample; readonly baseline: Sample },
): Promise<{ ours: number; baseline: number }> {
  const figures = { ours: [] as number[], baseline: [] as number[] };
  for (let round = 0; round <= rounds; round += 1) {
    const order = round % 2 === 0 ? (['ours', 'baseline'] as const) : (['baseline', 'ours'] as const);
    for (const side of order) figures[side].push(await samples[side]());
  }
  return { ours: median(figures.ours.slice(1)), baseline: median(figures.baseline.slice(1)) };
}

export function median(figures: readonly number[]): number {
  const sorted = figures.toSorted((left, right) => left - right);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return middle.reduce((total, figure) => total + figure, 0) / middle.length;
}
