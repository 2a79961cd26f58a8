/** Reports how each check of an account ends. While nobody listens, a check is not even timed. */
import { channel } from 'node:diagnostics_channel';
import { asModelFailure } from '../access/failures.ts';
import type { Observation } from './aggregates.ts';

export const accountChecks = channel('dsh-tack:github-copilot:account-check');

export function checked<Result>(
  operation: Observation['operation'],
  check: () => Promise<Result>,
): Promise<Result> {
  if (!accountChecks.hasSubscribers) return check();
  const startedAt = performance.now();
  const report = (ending: Observation['ending']): void =>
    accountChecks.publish({
      operation,
      ending,
      durationMs: performance.now() - startedAt,
    } satisfies Observation);
  const result = check();
  result.then(
    () => report({ state: 'completed' }),
    (error: unknown) => report({ state: 'failed', code: asModelFailure(error).code }),
  );
  return result;
}
