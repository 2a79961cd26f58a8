/** The CPU time that a job costs the host. The stand-ins run in this process, so they are no part of it. */
import type { TestHost } from '@dsh-tack/testkit';
import type { Trial } from './probe.ts';
import { recordExchanges, serveFiller, type Exchange } from './traffic.ts';

type Job = () => unknown;

/** The main thread is the steadier clock: the others also compile and collect for earlier jobs. */
export type Clock = 'threadCpuUsage' | 'cpuUsage';

export interface Jobs {
  /** Runs before each `ours`, and is not timed. */
  readonly before?: Job;
  readonly ours: Job;
  /** What the floor does besides the bare requests. */
  readonly floor?: Job;
  readonly clock?: Clock;
}

export class Meter {
  /** When each job ran, in microseconds of the monotonic clock. */
  readonly spans: { readonly start: number; readonly end: number }[] = [];
  readonly #host: TestHost;
  readonly #fillerUrl: string;
  readonly #exchanges: Exchange[];

  private constructor(host: TestHost, fillerUrl: string) {
    this.#host = host;
    this.#fillerUrl = fillerUrl;
    // A floor that needs the scripted model takes a real turn.
    this.#exchanges = recordExchanges(Number(new URL(host.model.env.DEEPSEEK_BASE_URL ?? '').port));
  }

  static async start(host: TestHost): Promise<Meter> {
    return new Meter(host, await serveFiller());
  }

  /** The floor makes as many requests as `ours` did, of the same sizes, and parses each reply. */
  trial({ before, ours, floor, clock }: Jobs): Trial {
    let exchanges: Exchange[] = [];
    return {
      ours: async () => {
        await before?.();
        this.#exchanges.length = 0;
        const ms = await this.cpuOf(ours, clock);
        exchanges = this.#exchanges.splice(0);
        return ms;
      },
      floor: () =>
        this.cpuOf(async () => {
          await floor?.();
          if (exchanges.length > 0) await this.#repeat(exchanges);
        }, clock),
    };
  }

  async cpuOf(job: Job, clock: Clock = 'threadCpuUsage'): Promise<number> {
    const read = (): Promise<NodeJS.CpuUsage> => this.#host.evaluate((_ctx, name) => process[name](), clock);
    const before = await read();
    const start = microsecondsNow();
    await job();
    const after = await read();
    this.spans.push({ start, end: microsecondsNow() });
    // The scripted model would keep every request of the run.
    this.#host.model.requests.length = 0;
    return (after.user + after.system - before.user - before.system) / 1000;
  }

  #repeat(exchanges: readonly Exchange[]): Promise<void> {
    return this.#host.evaluate(
      async (_ctx, job) => {
        for (const { sent, received } of job.exchanges) {
          await (await fetch(`${job.url}/${received}`, { method: 'POST', body: 'x'.repeat(sent) })).json();
        }
      },
      { url: this.#fillerUrl, exchanges },
    );
  }
}

export function microsecondsNow(): number {
  return Number(process.hrtime.bigint() / 1000n);
}
