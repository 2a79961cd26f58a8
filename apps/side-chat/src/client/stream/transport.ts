/** Frames from the host: streamed where that works, and by long polling where something holds streams back. */
import { RouteError, type Api } from '@dsh-tack/host/client';
import type { Frame, Watching, WholeContract } from '../../contract.ts';

/** The host sends its first frame at once, so a longer silence may mean that a proxy is buffering. */
const FIRST_FRAME_MS = 2000;

export class Transport {
  readonly #api: Api<WholeContract>;
  #polls = false;

  constructor(api: Api<WholeContract>) {
    this.#api = api;
  }

  /** Ends or fails when the connection does. `watching` is asked again for each request, for its cursors. */
  async *frames(watching: () => Watching, signal: AbortSignal): AsyncGenerator<Frame> {
    if (!this.#polls && (yield* this.#stream(watching(), signal))) return;

    // Without `badgesSeen` the first poll is answered at once, as a stream would be.
    let badgesSeen: string | undefined;
    try {
      for (;;) {
        const frame = await this.#api.call('poll', { ...watching(), badgesSeen }, signal);
        badgesSeen = frame.badges?.stamp ?? badgesSeen;
        this.#polls = true;
        yield frame;
      }
    } finally {
      // The trouble was not the stream's alone, so streaming gets another try.
      if (!signal.aborted) this.#polls = false;
    }
  }

  /** Gives whether any frame came. */
  async *#stream(watching: Watching, signal: AbortSignal): AsyncGenerator<Frame, boolean> {
    const heldBack = new AbortController();
    let flowed = false;
    const giveUp = (): void => {
      if (!flowed) heldBack.abort();
    };
    // A host that is merely slow is as slow to answer a poll. Only a stream that a poll overtakes is given up.
    const timer = setTimeout(() => {
      this.#api.call('poll', watching, signal).then(giveUp, giveUp);
    }, FIRST_FRAME_MS);
    try {
      for await (const frame of this.#api.stream(
        'watch',
        watching,
        AbortSignal.any([signal, heldBack.signal]),
      )) {
        clearTimeout(timer);
        flowed = true;
        yield frame;
      }
    } catch (error) {
      if (signal.aborted || isRefusal(error)) throw error;
    } finally {
      clearTimeout(timer);
    }
    return flowed;
  }
}

/** An answer from the host that waiting will not change. */
export function isRefusal(error: unknown): error is RouteError {
  return error instanceof RouteError && error.code !== 'offline' && error.code !== 'starting';
}
