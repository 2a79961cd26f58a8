/** Reads a list to its end, because the one failure may be on the last page. */
import { restPage } from './paging.ts';

/** GitHub gives no more than 1,000 runs for a filter. */
const MAX_PAGES = 10;

export interface Rows<Row> {
  readonly rows: Row[];
  readonly isWhole: boolean;
}

export async function allPages<Data, Row>(
  fetch: (paging: { page: number; per_page: number }) => Promise<{ data: Data; headers: { link?: string } }>,
  rowsOf: (data: Data) => readonly Row[],
): Promise<Rows<Row>> {
  const rows: Row[] = [];
  for (let page = 1; page <= MAX_PAGES; page += 1) {
    const { data, headers } = await fetch({ page, per_page: 100 });
    rows.push(...rowsOf(data));
    if (restPage(headers, []).next === undefined) return { rows, isWhole: page < MAX_PAGES };
  }
  return { rows, isWhole: false };
}
