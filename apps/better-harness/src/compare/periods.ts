/** Compares the sessions before a moment with those from it on. */
import { Examiner } from '../findings/examiner.ts';
import { scopeShown } from '../review/reviewer.ts';
import { ScopeError } from '../scope/scope-error.ts';
import type { Scope } from '../scope/scope.ts';
import { contains, type Window } from '../scope/window.ts';
import { scan, type ScanOptions } from '../session-analysis/scan.ts';
import { compare, type Comparison, type Side } from './comparison.ts';

export async function comparePeriods(
  scope: Scope,
  split: number,
  options?: ScanOptions,
): Promise<Comparison> {
  const { since, until } = scope.window;
  if (!contains(scope.window, split) || split === since) {
    throw new ScopeError('--split leaves one period empty. Give a date between --since and --until.');
  }
  const sideOf = async (window: Window): Promise<Side> => {
    const examiner = new Examiner();
    const coverage = await scan({ ...scope, window }, (session) => examiner.see(session), options);
    // Only today's assets can be read, and they say nothing of either period.
    const { findings, rules } = examiner.conclude({ inventory: null, project: null });
    return {
      scope: scopeShown([], window),
      sessions: coverage.sessions.counted,
      findings,
      rates: rules.flatMap(({ rates }) => rates),
    };
  };
  return compare(await sideOf({ since, until: split }), await sideOf({ since: split, until }));
}
