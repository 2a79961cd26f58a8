/** The history as a file for spreadsheets (RFC 4180). */
import type { HistoryRow } from './contract.ts';
import { certaintyOf, exactAmount } from './spend.ts';

const COLUMNS = ['day', 'account', 'model', 'unit', 'amount', 'calls', 'calls_of_unknown_cost'];
const UNIT_NAMES = { credits: 'credits', requests: 'premium requests' };

/** Without it, Excel reads the file in the machine's legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

export function csvOf(rows: readonly HistoryRow[], nameOf: (account: string) => string): string {
  const lines = rows.map((row) => [
    row.day,
    textCell(nameOf(row.account)),
    textCell(row.model),
    UNIT_NAMES[row.unit],
    certaintyOf(row) === 'unknown' ? '' : exactAmount(row.nano),
    row.calls,
    row.unknown,
  ]);
  return BYTE_ORDER_MARK + [COLUMNS, ...lines].map((cells) => `${cells.join(',')}\r\n`).join('');
}

/** A spreadsheet runs a cell that begins like a formula, even in quotes. An apostrophe keeps it text. */
function textCell(text: string): string {
  const inert = /^[\s=+\-@＝＋－＠]/.test(text) ? `'${text}` : text;
  return `"${inert.replaceAll('"', '""')}"`;
}
