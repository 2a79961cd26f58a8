/** Where a list goes on. The model carries it as the argument `page`: a page, a cursor if GitHub gave one, and rows to skip. */
import * as z from 'zod';
import { Refusal } from '../api/errors.ts';
import { integerField } from '../tools/arguments.ts';

export interface Place {
  readonly page: number;
  readonly after?: string;
}

/** Spread it into a REST call. A route that goes by cursor alone, and GraphQL, take `byCursor` of it. */
export interface Paging extends Place {
  readonly per_page: number;
}

export interface Page<Row> {
  readonly rows: readonly Row[];
  /** Absent on the last page. */
  readonly next?: { readonly after?: string } | undefined;
  /** Of the whole list, where GitHub says. */
  readonly total?: number | undefined;
  /** Our own words, which the model must not miss. */
  readonly notes?: readonly (string | false | undefined)[];
}

const PLACE = /^(?<page>[1-9]\d*)(?:\.(?<skip>\d+))?(?::(?<after>\S+))?$/;

export const pageFields = {
  page: z
    .preprocess(String, z.string().trim().regex(PLACE, 'Give a number, or the value that a cut result named'))
    .optional(),
  per_page: integerField(1).optional(),
};

export function readPlace(written = '1'): Place & { readonly skip: number } {
  const { page = '1', skip = '0', after } = PLACE.exec(written)?.groups ?? {};
  return { page: Number(page), skip: Number(skip), ...(after !== undefined && { after }) };
}

export function writePlace({ page, after }: Place, skip: number): string {
  return `${page}${skip > 0 ? `.${skip}` : ''}${after === undefined ? '' : `:${after}`}`;
}

/** A later page with no cursor is refused, because GitHub would answer with the first one again. */
export function byCursor({ page, per_page, after }: Paging): { per_page: number; after?: string } {
  if (after !== undefined) return { per_page, after };
  if (page === 1) return { per_page };
  throw new Refusal(
    422,
    'This list cannot jump to a page by number. Give the page value that the last result named.',
  );
}

/** Only a `Link` header proves that there is more. Its cursor is kept, and never its host. */
export function restPage<Row>(
  { link = '' }: { readonly link?: string | undefined },
  rows: readonly Row[],
): Page<Row> {
  const next = URL.parse(/<([^>]+)>;\s*rel="next"/.exec(link)?.[1] ?? '');
  const after = next?.searchParams.get('after');
  return { rows, next: next === null ? undefined : after ? { after } : {} };
}

export interface Connection<Node> {
  readonly totalCount?: number;
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  readonly nodes: readonly (Node | null)[] | null;
}

export function nodesOf<Node>(connection: Pick<Connection<Node>, 'nodes'> | null | undefined): Node[] {
  return connection?.nodes?.filter((node) => node !== null) ?? [];
}

export function graphPage<Node, Row>(connection: Connection<Node>, rowOf: (node: Node) => Row): Page<Row> {
  const { hasNextPage, endCursor } = connection.pageInfo;
  const next = hasNextPage && endCursor !== null ? { after: endCursor } : undefined;
  return { rows: nodesOf(connection).map(rowOf), next, total: connection.totalCount };
}
