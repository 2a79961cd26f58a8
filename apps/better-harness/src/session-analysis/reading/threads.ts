/** Reads a list of files on this thread and, where there is enough to repay their start, on others beside it. */
import { availableParallelism } from 'node:os';
import { setImmediate as breathe } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { READ_WORKER } from '../../cache/program.ts';
import type { Host } from '../../hosts/host.ts';
import { transcriptAt, type Transcript } from './transcript.ts';

/** A thread takes about as long to start and warm up as this many bytes take to read. */
const BYTES_PER_THREAD = 48 * 1024 * 1024;
/** Each costs tens of megabytes. */
const MAX_THREADS = 3;
/** How long this thread reads before it lets the rest of the process run. */
const SLICE_MS = 15;

/** Plain data, so it can be sent to a thread. */
export interface ReadJob {
  readonly platform: string;
  readonly paths: readonly string[];
  readonly spellings: readonly string[];
  readonly salt: string;
  /** The place of the first path that no thread has taken, in shared memory. */
  readonly next: Int32Array;
}

export type Batch = [place: number, transcript: Transcript][];

export function threadsFor(bytes: number): number {
  return Math.max(1, Math.min(Math.floor(bytes / BYTES_PER_THREAD), availableParallelism(), MAX_THREADS));
}

/** Takes files until none is left, and hands over what it has read every few milliseconds. */
export async function* readShare(host: Host, { paths, spellings, next }: ReadJob): AsyncGenerator<Batch> {
  let batch: Batch = [];
  let deadline = Date.now() + SLICE_MS;
  for (;;) {
    const place = Atomics.add(next, 0, 1);
    const path = paths[place];
    if (path === undefined) break;
    batch.push([place, await transcriptAt(path, host, spellings)]);
    if (Date.now() < deadline) continue;
    yield batch;
    batch = [];
    deadline = Date.now() + SLICE_MS;
  }
  yield batch;
}

/** In the order of the paths. What a thread took and did not deliver is read here. */
export async function readAll(
  host: Host,
  request: Pick<ReadJob, 'paths' | 'spellings' | 'salt'>,
  threads: number,
  onRead: (files: number) => void,
): Promise<Transcript[]> {
  const job = { ...request, platform: host.id, next: new Int32Array(new SharedArrayBuffer(4)) };
  const delivered = new Map<number, Transcript>();
  let onComplete = (): void => undefined;
  const complete = new Promise<void>((resolve) => (onComplete = resolve));
  const accept = (batch: Batch): void => {
    for (const [place, transcript] of batch) delivered.set(place, transcript);
    onRead(delivered.size);
    if (delivered.size === job.paths.length) onComplete();
  };

  const workers = threads > 1 ? await startWorkers(threads - 1, job, accept) : [];
  const exits = Promise.all(workers.map((worker) => new Promise((exited) => worker.once('exit', exited))));
  try {
    for await (const batch of readShare(host, job)) {
      accept(batch);
      await breathe();
    }
    await Promise.race([complete, exits]);
  } finally {
    for (const worker of workers) void worker.terminate();
  }

  const transcripts: Transcript[] = [];
  for (const [place, path] of job.paths.entries())
    transcripts.push(delivered.get(place) ?? (await transcriptAt(path, host, job.spellings)));
  return transcripts;
}

async function startWorkers(count: number, job: ReadJob, accept: (batch: Batch) => void): Promise<Worker[]> {
  const { Worker } = await import('node:worker_threads');
  return Array.from({ length: count }, () =>
    new Worker(READ_WORKER, { workerData: job }).on('message', accept).on('error', () => undefined),
  );
}
