/**
 * The live stream and catch-ups, merged by sequence into one feed of new messages.
 * A stream can miss events while its heartbeats go on, so only a catch-up moves the cursor, and one runs every period.
 */
import type { AdvancedIMessage, LiveEvent } from '@photon-ai/advanced-imessage/grpc';
import { BindingError } from '../../bindings/problems.ts';
import type { Cursor } from '../incoming.ts';
import { cursorAt, history, markOf, type Mark } from './history.ts';
import { Subscription } from './subscription.ts';

/** In one page. Once as many have gone out ahead of the cursor, a catch-up moves it. */
const MAX_MESSAGES = 100;

/** A long catch-up hands over what it has this often. */
const PROGRESS_MS = 5000;

/** How far the stream may lag behind the history, and how much longer than a period a catch-up may be silent. */
const GRACE_MS = 3000;

export type Received = Extract<LiveEvent, { type: 'message.received' }>;

export interface Page {
  readonly events: readonly Received[];
  readonly cursor?: Cursor | undefined;
  readonly gap?: string | undefined;
}

function isIncoming(event: LiveEvent | undefined): event is Received {
  return event?.type === 'message.received' && !event.isFromMe && !event.message.isFromMe;
}

export class Feed {
  readonly #api: AdvancedIMessage;
  readonly #periodMs: number;
  readonly #live: Subscription;
  readonly #closing = new AbortController();
  readonly #pages = this.#run();
  /** The messages that went out live and that no catch-up has passed yet, by sequence. */
  readonly #ahead = new Set<number>();
  #mark: Mark | undefined;

  constructor(api: AdvancedIMessage, cursor: Cursor, periodMs: number) {
    this.#api = api;
    this.#periodMs = periodMs;
    this.#mark = markOf(cursor);
    this.#live = new Subscription(api.messages.subscribeEvents());
  }

  /** After a failure the feed is of no more use. */
  async next(): Promise<Page> {
    return (await this.#pages.next()).value;
  }

  close(): void {
    this.#closing.abort();
    this.#live.close();
    // Ends a catch-up that is waiting to be read on.
    this.#pages.throw(this.#closing.signal.reason).catch(() => undefined);
  }

  async *#run(): AsyncGenerator<Page, never> {
    yield* this.#catchUp();
    for (;;) {
      yield* this.#follow();
      const newestFound = yield* this.#catchUp();
      if (!(await this.#live.passes(newestFound - 1, performance.now() + GRACE_MS))) {
        throw new BindingError('reconnecting', 'The live stream has gone silent');
      }
    }
  }

  /** Passes live messages on, until a catch-up is due. */
  async *#follow(): AsyncGenerator<Page, void> {
    const due = performance.now() + this.#periodMs;
    let seen = this.#mark?.sequence ?? 0;
    while (this.#ahead.size < MAX_MESSAGES && (await this.#live.passes(seen, due))) {
      if (this.#live.mayHaveMissed) return;
      const fresh = this.#live.take().filter(({ sequence }) => sequence > seen);
      const events = fresh.filter(isIncoming);
      seen = this.#live.newest;
      for (const { sequence } of events) this.#ahead.add(sequence);
      if (events.length > 0) yield { events };
      if (performance.now() >= due) return;
    }
  }

  /** Gives the sequence of the newest message that had not gone out live, or zero. */
  async *#catchUp(): AsyncGenerator<Page, number> {
    this.#live.catchUpBegins();
    let events: Received[] = [];
    let gap: string | undefined;
    let newestFound = 0;
    let stored = this.#mark?.sequence;
    let handedOverAt = performance.now();
    const page = (): Page => {
      const mark = this.#mark;
      const whole = { events, gap, cursor: mark && mark.sequence !== stored ? cursorAt(mark) : undefined };
      [events, gap, stored, handedOverAt] = [[], undefined, mark?.sequence, performance.now()];
      return whole;
    };

    for await (const step of history(
      this.#api,
      this.#mark,
      this.#periodMs + GRACE_MS,
      this.#closing.signal,
    )) {
      gap ??= step.gap;
      this.#mark = step.mark ?? this.#mark;
      if (isIncoming(step.event) && !this.#ahead.delete(step.event.sequence)) {
        events.push(step.event);
        newestFound = step.event.sequence;
      }
      if (events.length === MAX_MESSAGES || performance.now() - handedOverAt > PROGRESS_MS) yield page();
    }
    this.#ahead.clear();
    this.#live.catchUpEnds(this.#mark?.sequence ?? 0);
    // An empty page would pass for health, and a refused stream be reopened with no pause.
    if (events.length === 0 && gap === undefined) this.#live.throwIfEnded();
    yield page();
    return newestFound;
  }
}
