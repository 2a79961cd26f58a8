/** One server's durable events. A subscription is live only, and catch-up replays what is still kept. */
import { Refusal } from './refusal.ts';

export interface Frame {
  readonly sequence: number;
  readonly messageChanged?: object;
  readonly chatChanged?: object;
}

export class EventLog {
  /** Emptying it leaves every open subscription silent. */
  readonly subscribers = new Set<(frame: object) => void>();
  #frames: Frame[] = [];
  #head = 1000;
  #forgottenUpTo = 0;

  get head(): number {
    return this.#head;
  }

  append(event: Omit<Frame, 'sequence'>): void {
    // Events that the caller may not see take numbers as well, which leaves holes.
    this.#head += 1 + (this.#frames.length % 3);
    const frame = { sequence: this.#head, ...event };
    this.#frames.push(frame);
    if (frame.messageChanged) for (const deliver of this.subscribers) deliver(frame);
  }

  replay(afterSequence: number | undefined): object[] {
    if (afterSequence !== undefined && afterSequence < this.#forgottenUpTo) {
      throw new Refusal('INVALID_ARGUMENT', 'invalidArgument', 'after_sequence is no longer retained');
    }
    const frames = this.#frames.filter(({ sequence }) => sequence > (afterSequence ?? 0));
    return [{ heartbeat: {} }, ...frames, { complete: { headSequence: this.#head } }];
  }

  /** Drops every event so far. A cursor from before the newest of them is then refused. */
  forget(): void {
    this.#frames = [];
    this.#forgottenUpTo = this.#head;
  }

  /** As on a rebuilt server, whose numbers start low again. */
  restart(): void {
    this.#frames = [];
    this.#head = 0;
    this.#forgottenUpTo = 0;
  }
}
