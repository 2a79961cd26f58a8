/**
 * One line for each call that may have cost something, in a file for each day.
 * Appending needs no lock and no storage service, so any number of hosts can share a home.
 */
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { BoundedMap } from '@dsh-tack/evidence';
import { SerialQueue, type Log } from '@dsh-tack/host';
import type { LedgerGaps } from '../contract.ts';
import { Backlog } from './backlog.ts';
import { lineOf, type Charge, type ChargeFacts } from './charge.ts';
import { DayFile } from './day-file.ts';
import { Digest } from './digest.ts';
import { adoptAbandonedCalls, noteOpenCall, noteWithoutRoom, type Withdraw } from './open-calls.ts';
import { DAYS_KEPT } from './retention.ts';

export const DAY_MS = 86_400_000;

const dayOf = (time: number): number => Math.floor(time / DAY_MS);
export const utcDateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export interface Reading {
  /** The last holds the charges that could not be written, if there are any. */
  readonly digests: readonly Digest[];
  readonly gaps: LedgerGaps;
}

export class Ledger {
  readonly #folder: string;
  readonly #log: Log;
  readonly #files = new BoundedMap<number, DayFile>(DAYS_KEPT + 1);
  readonly #backlog: Backlog;
  readonly #recoveries = new SerialQueue();
  #opened: Promise<void> | undefined;

  constructor(folder: string, log: Log, backlog = new Backlog()) {
    this.#backlog = backlog;
    this.#folder = folder;
    this.#log = log;
  }

  /** Until the result is called, a kill leaves `facts` for the next host to record. */
  expect(facts: ChargeFacts): Withdraw {
    return noteOpenCall(join(this.#folder, 'open'), facts);
  }

  /**
   * Never fails: a reply that is paid for is not thrown away over its record, which waits in the backlog.
   * The call's note is withdrawn only once its line is written.
   */
  async record(charge: ChargeFacts, withdraw?: Withdraw): Promise<void> {
    await this.#open();
    this.#backlog.add({ charge, withdraw, isLate: false });
    await this.save().catch((error: unknown) => {
      this.#log.warn('The credits of a request could not be recorded', error);
    });
  }

  /** Fails while any charge cannot be written. */
  save(): Promise<void> {
    return this.#backlog.save({
      write: (charge) => this.#write(charge),
      note: (charge) => noteWithoutRoom(join(this.#folder, 'open'), charge),
    });
  }

  /** Takes in the calls of hosts that were killed while this one ran. It never fails. */
  async catchUp(): Promise<void> {
    await this.#open();
    // A note of a later release was reported at the opening.
    await this.#recoveries
      .run(() => this.#recoverCalls(() => undefined))
      .catch((error: unknown) => this.#log.warn('The calls of a killed host could not be recorded', error));
  }

  /** The sums of each UTC day from the one that holds `since`. */
  async read(since: number): Promise<Reading> {
    const digests = [...(await this.#digests(since)).values()];
    const late = this.#backlog.late();
    const gaps = gapsIn(digests, late);
    return { digests: late.length > 0 ? [...digests, Digest.of(late)] : digests, gaps };
  }

  /** Reads only the days on which the session spent. */
  async chargesOf(rootSession: string, since: number): Promise<{ charges: Charge[]; gaps: LedgerGaps }> {
    const digests = await this.#digests(since);
    const written: Charge[][] = [];
    for (const [day, { sessions }] of digests) {
      if (sessions.has(rootSession))
        written.push(await this.#file(day).chargesWith('rootSession', [rootSession]));
    }
    const late = this.#backlog.late().filter((charge) => charge.rootSession === rootSession);
    return { charges: [...written.flat(), ...late], gaps: gapsIn([...digests.values()], late) };
  }

  async #digests(since: number): Promise<Map<number, Digest>> {
    await this.#open();
    // There may be room again. If not, the reading says so.
    await this.save().catch(() => undefined);
    const today = dayOf(Date.now());
    const digests = new Map<number, Digest>();
    for (let day = Math.max(dayOf(since), today - DAYS_KEPT); day <= today; day += 1) {
      const file = this.#file(day);
      // A write that began before midnight can still reach yesterday's file.
      digests.set(day, await (day < today - 1 ? file.final() : file.current()));
    }
    return digests;
  }

  async #write(charge: ChargeFacts): Promise<void> {
    const file = this.#file(dayOf(Date.parse(charge.at)));
    try {
      await file.append(lineOf(charge));
    } catch (error) {
      // A write that fails can leave the whole line all the same.
      if (!charge.call || (await file.chargesWith('call', [charge.call])).length === 0) throw error;
    }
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
  async #recoverCalls(onLaterNote: () => void): Promise<void> {
    const abandoned = await adoptAbandonedCalls(join(this.#folder, 'open'), onLaterNote);
    const calls = abandoned.flatMap(({ charge }) => charge.call ?? []);
    const firstDay = Math.min(...abandoned.map(({ charge }) => dayOf(Date.parse(charge.at))));
    const recorded = new Set<string | null>();
    for (let day = firstDay; day <= dayOf(Date.now()); day += 1) {
      for (const { call } of await this.#file(day).chargesWith('call', calls)) recorded.add(call);
    }
    // A call can have two notes, of which the later one knows its cost.
    for (const note of abandoned.sort((left, right) => right.charge.at.localeCompare(left.charge.at))) {
      if (recorded.has(note.charge.call)) await note.withdraw();
      else this.#backlog.add({ ...note, isLate: true });
      recorded.add(note.charge.call);
    }
  }

  async #tidy(): Promise<void> {
    await this.#recoverCalls(() =>
      this.#log.warn('The note of an unfinished call is from a later release, and is left untouched.'),
    );
    await this.save();
    const oldest = utcDateOf(Date.now() - DAYS_KEPT * DAY_MS);
    for (const name of await readdir(this.#folder).catch(() => [])) {
      const isOurs = /^\d{4}-\d\d-\d\d\.(?:jsonl$|digest\.json)/.test(name);
      if (isOurs && name < oldest) await rm(join(this.#folder, name), { force: true });
    }
  }
}

function gapsIn(digests: readonly Digest[], late: readonly Charge[]): LedgerGaps {
  return {
    unreadable: digests.reduce((lines, { unreadable }) => lines + unreadable, 0),
    unsaved: late.length,
  };
}
