/** Spending by day, account and model, with the days of the viewer's time zone. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { History, HistoryRow } from './contract.ts';
import type { Digest } from './ledger/digest.ts';
import { DAY_MS, utcDateOf, type Ledger } from './ledger/ledger.ts';
import { addRow } from './spend.ts';

type Rows = Map<string, HistoryRow>;

/** An open page asks again and again, and only the newest days change. */
const summed = new WeakMap<Digest, { timeZone: string; bytes: number; rows: Rows }>();

export async function historyOf(ledger: Ledger, length: number, timeZone: string): Promise<History> {
  // Swedish dates are written as ISO 8601 has them.
  const format = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' });
  const first = Date.parse(format.format(Date.now())) - (length - 1) * DAY_MS;
  const days = Array.from({ length }, (_, index) => utcDateOf(first + index * DAY_MS));
  const firstDay = utcDateOf(first);

  const rows: Rows = new Map();
  await ledger.catchUp();
  // East of Greenwich, the first day begins in the UTC day before.
  const { digests, gaps } = await ledger.read(first - DAY_MS);
  for (const digest of digests) {
    for (const [key, row] of await rowsOf(digest, timeZone, format)) {
      if (row.day >= firstDay) addRow(rows, key, row);
    }
  }
  const sorted = [...rows].sort(([left], [right]) => (left < right ? -1 : 1));
  return { days, rows: sorted.map(([, row]) => row), ...gaps };
}

async function rowsOf(digest: Digest, timeZone: string, format: Intl.DateTimeFormat): Promise<Rows> {
  const known = summed.get(digest);
  if (known?.timeZone === timeZone && known.bytes === digest.bytes) return known.rows;
  // Two years of busy days would hold up every session's stream.
  if (digest.slots.size > 0) await nextTurn();

  const rows: Rows = new Map();
  const daysOfSlots = new Map<number, string>();
  for (const { at, account, model, unit, nano, calls, unknown } of digest.slots.values()) {
    const day = daysOfSlots.get(at) ?? format.format(at);
    daysOfSlots.set(at, day);
    addRow(rows, `${day} ${account} ${model} ${unit}`, { day, account, model, unit, nano, calls, unknown });
  }
  summed.set(digest, { timeZone, bytes: digest.bytes, rows });
  return rows;
}
