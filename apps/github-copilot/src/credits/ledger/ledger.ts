/**
 * One line for each call that may have cost something, in a file for each day.
 * Appending needs no lock and no storage service, so any number of hosts can share a home.
 */
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { BoundedMap } from '@dsh-tack/evidence';
import type { Log } from '@dsh-tack/host';
import { lineOf, type Charge, type ChargeFacts } from './charge.ts';
import { DayFile } from './day-file.ts';
import type { Digest } from './digest.ts';
import { adoptAbandonedCalls, noteOpenCall, type Withdraw } from './open-calls.ts';
import { DAYS_KEPT } from './retention.ts';

export const DAY_MS = 86_400_000;
const MAX_UNSAVED = 10_000;

const dayOf = (time: number): number => Math.floor(time / DAY_MS);
export const utcDateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

interface Unsaved {
  readonly charge: ChargeFacts;
  readonly withdraw: Withdraw | undefined;
  /** A write that failed may have left the whole line all the same. */
  readonly wasTried?: boolean;
}

export class Ledger {
  readonly #folder: string;
  readonly #log: Log;
  readonly #files = new BoundedMap<number, DayFile>(DAYS_KEPT + 1);
  readonly #unsaved: Unsaved[] = [];
  #opened: Promise<void> | undefined;

  constructor(folder: string, log: Log) {
    this.#folder = folder;
    this.#log = log;
  }

  /** Until the result is called, a kill leaves `facts` for the next host to record. */
  expect(facts: () => ChargeFacts): Withdraw {
    return noteOpenCall(join(this.#folder, 'open'), facts);
  }

  /**
   * Never fails: a reply that is paid for is not thrown away over its record, which waits for the next write.
   * The call's note is withdrawn only once its line is written.
   */
  async record(charge: ChargeFacts, withdraw?: Withdraw): Promise<void> {
    await this.#open();
    if (this.#unsaved.length < MAX_UNSAVED) this.#unsaved.push({ charge, withdraw });
    await this.save().catch((error: unknown) => {
      this.#log.warn('The credits of a request could not be recorded', error);
    });
  }

  /** Fails while any charge cannot be written. */
  async save(): Promise<void> {
    for (let next = this.#unsaved.pop(); next; next = this.#unsaved.pop()) {
      try {
        await this.#write(next);
      } catch (error) {
        this.#unsaved.push({ ...next, wasTried: true });
        throw error;
      }
      await next.withdraw?.();
    }
  }

  /** The sums of each UTC day from the one that holds `since`, by the day's number. */
  async digests(since: number): Promise<Map<number, Digest>> {
    await this.#open();
    const today = dayOf(Date.now());
    const digests = new Map<number, Digest>();
    for (let day = Math.max(dayOf(since), today - DAYS_KEPT); day <= today; day += 1) {
      const file = this.#file(day);
      // A write that began before midnight can still reach yesterday's file.
      digests.set(day, await (day < today - 1 ? file.final() : file.current()));
    }
    return digests;
  }

  /** Reads only the days on which the session spent. */
  async chargesOf(rootSession: string, since: number): Promise<Charge[]> {
    const charges: Charge[][] = [];
    for (const [day, { sessions }] of await this.digests(since)) {
      if (sessions.has(rootSession))
        charges.push(await this.#file(day).chargesWith('rootSession', [rootSession]));
    }
    return charges.flat();
  }

  async #write({ charge, wasTried }: Unsaved): Promise<void> {
    const file = this.#file(dayOf(Date.parse(charge.at)));
    const written = wasTried && charge.call ? await file.chargesWith('call', [charge.call]) : [];
    if (written.length === 0) await file.append(lineOf(charge));
  }

  #file(day: number): DayFile {
    const known = this.#files.get(day);
    if (known) return known;
    const file = new DayFile(this.#folder, utcDateOf(day * DAY_MS), this.#log);
    this.#files.set(day, file);
    return file;
  }

  #open(): Promise<void> {
    return (this.#opened ??= this.#tidy().catch((error: unknown) => {
      this.#log.warn('The credits ledger could not be tidied', error);
    }));
  }

  /** A host can die after it has written a call's line and before it has withdrawn the note. */
  async #recoverCalls(): Promise<void> {
    const abandoned = await adoptAbandonedCalls(join(this.#folder, 'open'), this.#log);
    const calls = abandoned.flatMap(({ charge }) => charge.call ?? []);
    const firstDay = Math.min(...abandoned.map(({ charge }) => dayOf(Date.parse(charge.at))));
    const recorded = new Set<string | null>();
    for (let day = firstDay; day <= dayOf(Date.now()); day += 1) {
      for (const { call } of await this.#file(day).chargesWith('call', calls)) recorded.add(call);
    }
    for (const note of abandoned) {
      if (recorded.has(note.charge.call)) await note.withdraw();
      else this.#unsaved.push(note);
    }
  }

  async #tidy(): Promise<void> {
    await this.#recoverCalls();
    await this.save();
    const oldest = utcDateOf(Date.now() - DAYS_KEPT * DAY_MS);
    for (const name of await readdir(this.#folder).catch(() => [])) {
      const isOurs = /^\d{4}-\d\d-\d\d\.(?:jsonl$|digest\.json)/.test(name);
      if (isOurs && name < oldest) await rm(join(this.#folder, name), { force: true });
    }
  }
}
