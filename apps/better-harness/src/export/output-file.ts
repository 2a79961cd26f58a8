/** Writes an export to a file, as the sessions come. */
import type { Draft } from '@dsh-tack/files';
import { destinationOf, draftFor, orAdvise } from '../report/save.ts';

/**
 * `out` is a file, or a folder for `facts.ndjson`. Part of an export would pass for the whole, so a file gets
 * its name only once `produce` is done.
 */
export async function writeFactFile<Result>(
  out: string,
  produce: (write: (lines: string) => void) => Promise<Result>,
): Promise<{ path: string; result: Result }> {
  const path = destinationOf(out, 'facts.ndjson');
  // The first line comes once all transcripts are read, so Ctrl-C during that wait leaves no draft.
  let draft: Draft | undefined;
  const opened = (): Draft => (draft ??= draftFor(path));
  try {
    const result = await produce((lines) => orAdvise(path, () => opened().append(lines)));
    orAdvise(path, () => opened().finish());
    return { path, result };
  } finally {
    draft?.discard();
  }
}
