/** The charges that have no line yet. One that cannot be written waits here, and in a note for the next host. */
import { SerialQueue } from '@dsh-tack/host';
import { chargeIn, lineOf, type Charge, type ChargeFacts } from './charge.ts';
import type { Withdraw } from './open-calls.ts';

const MAX_WAITING = 1000;

export interface Entry {
  readonly charge: ChargeFacts;
  /** Deletes the note that stands for the charge meanwhile. */
  withdraw: Withdraw | undefined;
  /** Whether it was left by a failed write, or by another host. */
  isLate: boolean;
}

export interface Writer {
  write(charge: ChargeFacts): Promise<void>;
  note(charge: ChargeFacts): Withdraw | undefined;
}

export class Backlog {
  readonly #entries = new Set<Entry>();
  readonly #saves = new SerialQueue();

  /** No charge is ever dropped, so the bound is kept by stopping further calls. */
  get isFull(): boolean {
    return this.#entries.size >= MAX_WAITING;
  }

  add(entry: Entry): void {
    this.#entries.add(entry);
  }

  late(): Charge[] {
    return [...this.#entries].flatMap(({ charge, isLate }) => (isLate && chargeIn(lineOf(charge))) || []);
  }

  /** Fails while any charge cannot be written. */
  async save(writer: Writer): Promise<void> {
    if (this.#entries.size > 0) await this.#saves.run(() => this.#saveEach(writer));
  }

  /** The newest go first, so that an earlier day's broken file holds up no other. */
  async #saveEach(writer: Writer): Promise<void> {
    try {
      for (const entry of [...this.#entries].reverse()) {
        await writer.write(entry.charge);
        this.#entries.delete(entry);
        await entry.withdraw?.();
      }
    } catch (error) {
      for (const entry of this.#entries) if (!entry.isLate) await setAside(entry, writer);
      throw error;
    }
  }
}

/** The note from the call's start lacks its cost. */
async function setAside(entry: Entry, writer: Writer): Promise<void> {
  entry.isLate = true;
  const withdraw = writer.note(entry.charge);
  if (withdraw === undefined) return;
  await entry.withdraw?.();
  entry.withdraw = withdraw;
}
