/** Work that would hold the event loop, done by a thread that lives for that one job. */
import { once } from 'node:events';
import { Worker, type WorkerOptions } from 'node:worker_threads';

type Program = '#heic-worker' | '#layout-worker' | '#upload-worker';

/** Gives the thread's one message. */
export async function inThread<Result>(
  program: Program,
  options: WorkerOptions,
  signal: AbortSignal,
): Promise<Result> {
  // A library may print its complaints, which do not belong in the host's output.
  const worker = new Worker(new URL(import.meta.resolve(program)), { ...options, stdout: true });
  try {
    const [result] = (await once(worker, 'message', { signal })) as [Result];
    return result;
  } finally {
    await worker.terminate();
  }
}
