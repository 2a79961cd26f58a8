import { addAbortListener } from 'node:events';

/** Stops waiting for work that others share, and leaves the work running for them. */
export function untilAborted<Result>(shared: Promise<Result>, signal?: AbortSignal | null): Promise<Result> {
  if (!signal) return shared;
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(signal, () => reject(signal.reason as Error));
    shared.then(resolve, reject).finally(listener[Symbol.dispose]);
  });
}
