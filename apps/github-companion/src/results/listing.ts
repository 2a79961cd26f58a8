/** One page of a list as the model sees it. */
import type { ToolSettings } from '../settings.ts';
import { fitted, renderMore, type More } from './budget.ts';
import { readPlace, writePlace, type Page, type Paging, type Place } from './paging.ts';
import { clipped, lines, untrusted } from './text.ts';

/** A filter can empty a page that is not the last. So many are read in search of a row. */
const MAX_PAGES_A_CALL = 5;
const MAX_LINE_CHARS = 1000;

export interface Listing<Row> {
  readonly subject: string;
  readonly items: readonly Row[];
  readonly total: number | undefined;
  /** Rows came before these. */
  readonly is_continued: boolean;
  readonly notes: readonly string[];
  readonly more: More | undefined;
}

export interface ListRequest<Row> {
  readonly subject: string;
  readonly page: string | undefined;
  readonly per_page: number | undefined;
  readonly fetch: (paging: Paging) => Promise<Page<Row>>;
  readonly line: (row: Row) => string;
}

export async function listPage<Row>(
  request: ListRequest<Row>,
  settings: ToolSettings,
): Promise<Listing<Row>> {
  const { subject, fetch, line } = request;
  const per_page = Math.min(request.per_page ?? Infinity, settings.maxPerPage);
  const { skip: firstSkip, ...start } = readPlace(request.page);

  let [place, skip]: [Place, number] = [start, firstSkip];
  let page = await fetch({ ...place, per_page });
  for (let read = 1; page.rows.length <= skip && page.next && read < MAX_PAGES_A_CALL; read += 1) {
    [place, skip] = [{ page: place.page + 1, ...page.next }, 0];
    page = await fetch({ ...place, per_page });
  }

  const { rows, next, total } = page;
  const notes = page.notes?.filter((note) => typeof note === 'string') ?? [];
  const is_continued = start.page > 1 || firstSkip > 0;
  const moreAfter = (shown: number): More | undefined => {
    if (shown < rows.length)
      return { left_out: 'the rest of the list', next: { page: writePlace(place, shown) } };
    return (
      next && {
        left_out: 'the rest of the list',
        next: { page: writePlace({ page: place.page + 1, ...next }, 0) },
      }
    );
  };
  return fitted<Listing<Row>>(
    settings.maxResultChars,
    (listing) => renderListing(listing, line),
    (size) => ({
      subject,
      total,
      is_continued,
      notes,
      items: rows.slice(skip, skip + size),
      more: moreAfter(skip + size),
    }),
  );
}

export function renderListing<Row>(listing: Listing<Row>, line: (row: Row) => string): string {
  const { subject, items, notes, more } = listing;
  return lines(
    `${subject.charAt(0).toUpperCase()}${subject.slice(1)}: ${countOf(listing)}`,
    ...notes,
    items.length > 0 && untrusted(items.map((row) => clipped(line(row), MAX_LINE_CHARS)).join('\n')),
    renderMore(more),
  );
}

/** Only a whole list gets a bare number. */
function countOf({ items: { length }, total, is_continued, more }: Listing<unknown>): string {
  if (total !== undefined && total > length) return `${length} of ${total}`;
  if (more) return `${length} shown`;
  if (is_continued) return length === 0 ? 'no more' : `the last ${length}`;
  return length === 0 ? 'none' : String(length);
}
