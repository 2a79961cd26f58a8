/** A bot's queue of updates. Each is offered again until a poll names a higher offset. */
import { Refusal } from './refusal.ts';

type Event = { readonly message: object } | { readonly callback_query: object };

export type Update = { readonly update_id: number } & Event;

export interface Poll {
  readonly offset?: number | undefined;
  readonly limit?: number | undefined;
  readonly timeout?: number | undefined;
  readonly allowed_updates?: readonly string[] | undefined;
}

export class UpdateQueue {
  /** Set it lower to start the ids again, as Telegram may after a quiet week. */
  nextId: number;
  unconfirmed: Update[] = [];
  /** The kinds that a poll last asked for. Empty means all. */
  #allowed: readonly string[] = [];
  #endPoll: ((conflict?: Refusal) => void) | undefined;

  constructor(firstId: number) {
    this.nextId = firstId;
  }

  /** Whether a long poll is being held open. */
  get isAwaited(): boolean {
    return this.#endPoll !== undefined;
  }

  add(event: Event): void {
    if (this.#allowed.length > 0 && !this.#allowed.some((kind) => kind in event)) return;
    this.unconfirmed.push({ update_id: this.nextId++, ...event });
    this.#endPoll?.();
  }

  async poll(
    { offset = 0, limit = 100, timeout = 0, allowed_updates }: Poll,
    gone: AbortSignal,
  ): Promise<Update[]> {
    this.#allowed = allowed_updates ?? this.#allowed;
    this.#endPoll?.(
      new Refusal(
        409,
        'Conflict: terminated by other getUpdates request; make sure that only one bot instance is running',
      ),
    );
    const confirm = (): void => {
      this.unconfirmed =
        offset < 0
          ? this.unconfirmed.slice(offset)
          : this.unconfirmed.filter(({ update_id }) => update_id >= offset);
    };
    confirm();
    if (this.unconfirmed.length === 0 && timeout > 0) {
      await this.#wait(timeout, gone);
      confirm();
    }
    return this.unconfirmed.slice(0, limit);
  }

  #wait(seconds: number, gone: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const end = (conflict?: Refusal): void => {
        if (this.#endPoll !== end) return;
        this.#endPoll = undefined;
        clearTimeout(timer);
        if (conflict) reject(conflict);
        else resolve();
      };
      const timer = setTimeout(end, seconds * 1000);
      gone.addEventListener('abort', () => end());
      this.#endPoll = end;
    });
  }
}
