/** One page of a list, as a GraphQL connection. */
import type { GraphQLResolveInfo } from 'graphql';

interface Bounds {
  readonly first?: number | null;
  readonly last?: number | null;
  readonly after?: string | null;
  readonly before?: string | null;
}

export function connectionOf(
  items: readonly unknown[],
  bounds: Bounds,
  { fieldName }: GraphQLResolveInfo,
): object {
  const { first, last, after, before } = bounds;
  const [from, to] = [after ? indexOf(after) + 1 : 0, before ? indexOf(before) : items.length];
  const start = last ? Math.max(from, to - last) : from;
  const end = first ? Math.min(to, from + first) : to;
  const page = items.slice(start, end);

  // Only the count can be asked for without a bound.
  const bounded = <Value>(value: Value): Value => {
    const size = first ?? last ?? 0;
    if (size >= 1 && size <= 100 && !(first && last)) return value;
    throw new Error(
      `You must provide a first or last value from 1 to 100 to paginate the ${fieldName} connection.`,
    );
  };
  const [startCursor, endCursor] = page.length > 0 ? [cursorOf(start), cursorOf(end - 1)] : [null, null];
  return {
    ...{ totalCount: items.length, issueCount: items.length, discussionCount: items.length },
    pageInfo: { hasPreviousPage: start > 0, hasNextPage: end < items.length, startCursor, endCursor },
    get nodes() {
      return bounded(page);
    },
    get edges() {
      return bounded(page.map((node, index) => ({ node, cursor: cursorOf(start + index) })));
    },
  };
}

function cursorOf(index: number): string {
  return btoa(`cursor:v2:${index}`);
}

function indexOf(cursor: string): number {
  return Number(atob(cursor).split(':').at(-1));
}
