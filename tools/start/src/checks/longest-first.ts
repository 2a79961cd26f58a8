/** The order of test files. On a fresh checkout Jest goes by size alone, and a long file that starts last leaves a core idle. */
import { statSync } from 'node:fs';

/** Each takes half a minute or more. */
const LONG = /rehearsal|from-source|from-registry|removal|churn|settings-pages/;

export default class LongestFirst {
  sort<Test extends { readonly path: string }>(tests: readonly Test[]): Test[] {
    const weightOf = ({ path }: Test): number =>
      LONG.test(path) ? Number.MAX_SAFE_INTEGER : statSync(path).size;
    return tests.toSorted((left, right) => weightOf(right) - weightOf(left));
  }

  cacheResults(): void {
    // Jest calls this. The order depends on no earlier run.
  }
}
