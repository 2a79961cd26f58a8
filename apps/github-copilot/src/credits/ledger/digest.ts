/** The sums of one day's lines, small enough to keep: by session, and by quarter hour, account and model. */
import * as z from 'zod';
import { isLaterJson } from '@dsh-tack/evidence';
import { addRow, addTo, emptySpend, UNITS, type Spend } from '../spend.ts';
import { CHARGE_FORMAT, chargeIn, tallyOf, type Charge } from './charge.ts';

export const DIGEST_FORMAT = 1;

/** Every time zone's midnight falls on a quarter hour, so one digest serves them all. */
export const SLOT_MS = 15 * 60_000;

const CALL_OF_LINE = /"call":"([^"]+)"/;

const count = z.int().nonnegative();
const tally = z.object({ nano: count, calls: count, unknown: count });
const slot = tally.extend({ at: count, account: z.string(), model: z.string(), unit: z.enum(UNITS) });
const stored = z.object({
  format: z.literal(DIGEST_FORMAT),
  bytes: count,
  unreadable: count,
  hasLaterLines: z.boolean(),
  slots: z.array(slot),
  sessions: z.array(z.tuple([z.string(), z.object({ credits: tally, requests: tally })])),
});

export type Slot = z.output<typeof slot>;

export class Digest {
  /** How much of the day's file is summed. */
  bytes = 0;
  unreadable = 0;
  /** Whether a later release wrote some of the unreadable lines, which then stand for real spending. */
  hasLaterLines = false;
  /** Whether the day's file is past its limit, so that none of it is summed. */
  isTooLarge = false;
  readonly slots = new Map<string, Slot>();
  /** By root session. */
  sessions = new Map<string, Spend>();

  /** How many torn lines each call has left. They cost nothing once its line has been written whole. */
  readonly #torn = new Map<string | null, number>();

  static of(charges: readonly Charge[]): Digest {
    const digest = new Digest();
    for (const charge of charges) digest.#add(charge);
    return digest;
  }

  static tooLarge(): Digest {
    return Object.assign(new Digest(), { isTooLarge: true, unreadable: 1 });
  }

  /** Throws on anything but the text of `toJSON`. */
  static parse(text: string): Digest {
    const { bytes, unreadable, hasLaterLines, slots, sessions } = stored.parse(JSON.parse(text));
    const digest = Object.assign(new Digest(), {
      bytes,
      unreadable,
      hasLaterLines,
      sessions: new Map(sessions),
    });
    for (const row of slots) digest.#addSlot(row);
    return digest;
  }

  addLine(line: string): void {
    const charge = chargeIn(line);
    if (charge) this.#add(charge);
    else {
      this.unreadable += 1;
      this.hasLaterLines ||= isLaterJson(line, CHARGE_FORMAT);
      const call = CALL_OF_LINE.exec(line)?.[1];
      if (call !== undefined) this.#torn.set(call, (this.#torn.get(call) ?? 0) + 1);
    }
  }

  #add(charge: Charge): void {
    const { call, account, model, unit, rootSession } = charge;
    this.unreadable -= this.#torn.get(call) ?? 0;
    this.#torn.delete(call);
    const cost = tallyOf(charge);
    const at = Math.floor(Date.parse(charge.at) / SLOT_MS) * SLOT_MS;
    this.#addSlot({ at, account: account ?? '', model: model ?? '', unit, ...cost });
    if (rootSession === null) return;
    const spend = this.sessions.get(rootSession) ?? emptySpend();
    addTo(spend[unit], cost);
    this.sessions.set(rootSession, spend);
  }

  toJSON(): z.input<typeof stored> {
    const { bytes, unreadable, hasLaterLines, slots, sessions } = this;
    return {
      format: DIGEST_FORMAT,
      bytes,
      unreadable,
      hasLaterLines,
      slots: [...slots.values()],
      sessions: [...sessions],
    };
  }

  #addSlot(row: Slot): void {
    addRow(this.slots, `${row.at} ${row.account} ${row.model} ${row.unit}`, row);
  }
}
