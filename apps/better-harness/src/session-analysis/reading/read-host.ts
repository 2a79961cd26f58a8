/** Gets a host's transcripts: from the cache if a file is as it was, and otherwise from the file. */
import { stateOf } from '../../cache/stamps.ts';
import { Store, type Entries } from '../../cache/store.ts';
import type { Host } from '../../hosts/host.ts';
import type { Scope } from '../../scope/scope.ts';
import { useSalt } from '../../transcripts/fingerprint.ts';
import { familiesOf, type Family } from './families.ts';
import { readAll, threadsFor } from './threads.ts';
import { withSummary, type Transcript } from './transcript.ts';

/**
 * Writing the cache again takes about as long as reading this much transcript for each entry. So the few sessions
 * that are still growing in a large history are just read each time.
 */
const REWRITE_BYTES_PER_ENTRY = 1024;

/** Of one host's files that are not in the cache. */
export interface Progress {
  readonly platform: string;
  readonly done: number;
  readonly total: number;
}

export interface ReadOptions {
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** How many threads read. By default it follows the amount to read and the number of processors. */
  readonly threads?: number;
}

export interface Listing {
  readonly host: Host;
  readonly folder: string;
  readonly paths: readonly string[];
}

export async function readHost(
  { host, folder, paths }: Listing,
  { cacheFolder, spellings }: Scope,
  salt: string,
  { onProgress, threads }: ReadOptions,
): Promise<Family[]> {
  const store = cacheFolder === null ? null : new Store(cacheFolder, [salt, host.id, folder, ...spellings]);
  const cached: Entries = store?.load() ?? new Map();
  const seed = Number.parseInt(salt.slice(0, 7), 16);
  const files = paths.toSorted().map((path) => {
    const { size, stamp } = stateOf(path, seed);
    return { path, size, stamp, transcript: stamp === null ? undefined : cached.get(stamp) };
  });

  // With the largest first, no thread is left alone with a long file at the end.
  const unread = files.filter(({ transcript }) => !transcript).sort((left, right) => right.size - left.size);
  const unreadBytes = unread.reduce((bytes, { size }) => bytes + size, 0);
  useSalt(salt);
  const read = await readAll(
    host,
    { paths: unread.map(({ path }) => path), spellings, salt },
    threads ?? Math.min(unread.length, threadsFor(unreadBytes)),
    (done) => onProgress?.({ platform: host.id, done, total: unread.length }),
  );
  unread.forEach((file, place) => (file.transcript = read[place]));

  const families = familiesOf(files as ((typeof files)[number] & { transcript: Transcript })[]);
  // A subagent belongs where its session does, whatever folder it ran in.
  for (const { inWorkspace, subagents } of families) {
    if (inWorkspace)
      for (const file of subagents) file.transcript = withSummary(file.transcript, file.path, host);
  }

  const entries = new Map<number, Transcript>();
  for (const { stamp, transcript } of files) {
    if (stamp !== null && transcript && isLasting(transcript)) entries.set(stamp, transcript);
  }
  const isCheaperToReread =
    entries.size === cached.size && unreadBytes < cached.size * REWRITE_BYTES_PER_ENTRY;
  if (!isCheaperToReread && !areSame(entries, cached)) store?.save(entries);
  return families;
}

/** A fault may pass, and a session may get its folder from another file, while this file stays as it is. */
function isLasting({ problem, inWorkspace, parentId }: Transcript): boolean {
  return problem === null && (inWorkspace !== null || parentId !== null);
}

function areSame(entries: Entries, cached: Entries): boolean {
  return entries.size === cached.size && [...entries].every(([stamp, entry]) => cached.get(stamp) === entry);
}
