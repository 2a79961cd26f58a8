/** Records the host's main thread: a CPU profile, and a beat on each pass of the event loop. */
import type { Profiler } from 'node:inspector';
import type { TestHost } from '@dsh-tack/testkit';

/** Both in microseconds: the monotonic clock, and the CPU time of the main thread. */
export type Beat = readonly [at: number, cpu: number];

export interface Recording {
  readonly profile: Profiler.Profile;
  readonly beats: readonly Beat[];
}

interface Recorder {
  stopRecording: () => Promise<Recording>;
}

/** Gives the function that ends it. */
export async function startRecording(host: TestHost): Promise<() => Promise<Recording>> {
  await host.evaluate(async () => {
    const { Session } = await import('node:inspector/promises');
    const inspector = new Session();
    inspector.connect();
    await inspector.post('Profiler.enable');
    await inspector.post('Profiler.start');

    const now = (): number => Number(process.hrtime.bigint() / 1000n);
    const beats: Beat[] = [];
    const timer = setInterval(() => {
      const { user, system } = process.threadCpuUsage();
      beats.push([now(), user + system]);
    }, 2);
    (globalThis as unknown as Recorder).stopRecording = async () => {
      clearInterval(timer);
      const stoppedAt = now();
      const { profile } = await inspector.post('Profiler.stop');
      inspector.disconnect();
      // On some systems the profiler's clock stands still while the machine sleeps, and Node's does not.
      const lag = Math.max(0, stoppedAt - profile.endTime);
      return { profile: { ...profile, startTime: profile.startTime + lag }, beats };
    };
  });
  return () => host.evaluate(() => (globalThis as unknown as Recorder).stopRecording());
}
