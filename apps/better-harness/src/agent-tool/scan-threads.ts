/** Runs each scan in a thread that does nothing else, so that the host stays responsive and can stop it at any point. */
import { once } from 'node:events';
import { SHARE_ENV, Worker } from 'node:worker_threads';
import { RouteError } from '@dsh-tack/host';
import type { ScanResult, ThreadJob } from './scanner.ts';

/** Each has a heap of its own, and may start three more threads. */
const MAX_SCANS = 6;
/**
 * Starting a thread costs many times what a small scan does, and scans come in runs: an agent asks for another
 * view, or a person for another period. So one thread waits this long for the next.
 */
const LINGER_MS = 20_000;

export class ScanThreads {
  readonly #closing = new AbortController();
  readonly #scans = new Set<Promise<unknown>>();
  #spare: { readonly thread: Worker; readonly expiry: NodeJS.Timeout } | undefined;

  async scan(job: ThreadJob, signal: AbortSignal): Promise<ScanResult> {
    if (this.#scans.size >= MAX_SCANS) {
      throw new RouteError(
        'busy',
        `${MAX_SCANS} scans are running already. Wait for one to end, then try again.`,
        429,
      );
    }
    const scan = this.#run(job, AbortSignal.any([signal, this.#closing.signal]));
    this.#scans.add(scan);
    return scan.finally(() => this.#scans.delete(scan));
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#scans);
    await this.#takeSpare()?.terminate();
  }

  async #run(job: ThreadJob, signal: AbortSignal): Promise<ScanResult> {
    signal.throwIfAborted();
    const thread = this.#takeSpare() ?? this.#start();
    thread.ref();
    thread.postMessage(job);
    try {
      const [result] = (await once(thread, 'message', { signal })) as [ScanResult];
      if (this.#spare === undefined) this.#keep(thread);
      return result;
    } finally {
      if (this.#spare?.thread !== thread) await thread.terminate();
    }
  }

  #start(): Worker {
    const thread = new Worker(new URL(import.meta.resolve('#scan-worker')), {
      name: 'better-harness',
      env: SHARE_ENV,
    });
    const forget = (): void => {
      if (this.#spare?.thread === thread) this.#takeSpare();
    };
    return thread.on('error', forget).on('exit', forget);
  }

  /** Neither the thread nor its timer keeps a host from exiting. */
  #keep(thread: Worker): void {
    thread.unref();
    const expiry = setTimeout(() => void this.#takeSpare()?.terminate(), LINGER_MS).unref();
    this.#spare = { thread, expiry };
  }

  #takeSpare(): Worker | undefined {
    const spare = this.#spare;
    this.#spare = undefined;
    clearTimeout(spare?.expiry);
    return spare?.thread;
  }
}
