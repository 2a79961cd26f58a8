/** Writes an export to a file, as the sessions come. */
import { appendFileSync, chmodSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { destinationOf, orAdvise, save } from '../report/save.ts';

/**
 * `out` is a file, or a folder for `facts.ndjson`. Part of an export would pass for the whole, so a file gets
 * its name only once `produce` is done.
 */
export async function writeFactFile<Result>(
  out: string,
  produce: (write: (lines: string) => void) => Promise<Result>,
): Promise<{ path: string; result: Result }> {
  const path = destinationOf(out, 'facts.ndjson');
  const into = (file: string): Promise<Result> =>
    produce((lines) => orAdvise(path, () => appendFileSync(file, lines)));
  const old = orAdvise(path, () => statSync(path, { throwIfNoEntry: false }));
  if (old?.isFile() === false) return { path, result: await into(path) };

  const target = old ? realpathSync(path) : path;
  const draft = `${target}.unfinished`;
  save(draft, '');
  try {
    if (old) chmodSync(draft, old.mode);
    const result = await into(draft);
    orAdvise(path, () => renameSync(draft, target));
    return { path, result };
  } finally {
    rmSync(draft, { force: true });
  }
}
