/** The live stream, read at once into a bounded buffer. Whatever it drops or misses, a catch-up finds. */
import type { MessageEvent, TypedEventStream } from '@photon-ai/advanced-imessage/grpc';
import { BindingError } from '../../bindings/problems.ts';

const MAX_BUFFERED = 100;

export class Subscription {
  /** The sequence of the newest event so far. */
  newest = 0;
  /**
   * Whether an event may have passed it by since the last catch-up began.
   * Photon does not confirm a subscription, so it counts as open only from its first event.
   */
  mayHaveMissed = true;
  readonly #stream: TypedEventStream<MessageEvent>;
  #buffer: MessageEvent[] = [];
  #failure: Error | undefined;
  #wake: (() => void) | undefined;

  constructor(stream: TypedEventStream<MessageEvent>) {
    this.#stream = stream;
    void this.#read();
  }

  catchUpBegins(): void {
    this.mayHaveMissed = this.newest === 0;
  }

  catchUpEnds(sequence: number): void {
    this.#buffer = this.#buffer.filter((event) => event.sequence > sequence);
  }

  /** Waits for an event with a higher sequence, and says whether one came in time. Fails once the stream has ended. */
  async passes(sequence: number, deadline: number): Promise<boolean> {
    while (this.newest <= sequence) {
      this.throwIfEnded();
      const leftMs = deadline - performance.now();
      if (leftMs <= 0) return false;
      const { promise, resolve } = Promise.withResolvers<undefined>();
      this.#wake = () => resolve(undefined);
      const timer = setTimeout(this.#wake, leftMs);
      await promise;
      clearTimeout(timer);
    }
    return true;
  }

  throwIfEnded(): void {
    if (this.#failure) throw this.#failure;
  }

  take(): MessageEvent[] {
    return this.#buffer.splice(0);
  }

  close(): void {
    void this.#stream.close();
  }

  async #read(): Promise<void> {
    try {
      for await (const event of this.#stream) {
        this.newest = Math.max(this.newest, event.sequence);
        if (this.#buffer.length < MAX_BUFFERED) this.#buffer.push(event);
        else this.mayHaveMissed = true;
        this.#wake?.();
      }
      this.#failure = new BindingError('reconnecting', 'Photon ended the stream');
    } catch (error) {
      this.#failure = error as Error;
    }
    this.#wake?.();
  }
}
