/** Releases are independent: one that fails is reported, and the others go on. */
import { Refusal } from './refusal.ts';
import type { Package } from './workspace/packages.ts';

export interface Outcome {
  readonly pkg: Package;
  /** Absent when it went well. */
  readonly failure?: string;
}

export async function forEachPackage(
  packages: readonly Package[],
  act: (pkg: Package) => Promise<unknown>,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const pkg of packages) {
    try {
      await act(pkg);
      outcomes.push({ pkg });
    } catch (error) {
      outcomes.push({ pkg, failure: error instanceof Refusal ? error.message : String(error) });
    }
  }
  return outcomes;
}
