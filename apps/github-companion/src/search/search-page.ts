/** One page of any of GitHub's searches, with what it says about its own completeness. */
import type { GitHub } from '../api/connector.ts';
import { fromGitHub } from '../api/errors.ts';
import { restPage, type Page, type Paging } from '../results/paging.ts';
import { firstLine } from '../results/text.ts';

const MAX_RESULTS = 1000;

export interface Search<Item> {
  readonly of: 'repositories' | 'code' | 'issues' | 'users';
  readonly query: string;
  /** More of the route's own parameters, and headers. */
  readonly options: Readonly<Record<string, unknown>>;
  /** For the allowlist. */
  readonly repositoryOf: (item: Item) => string;
}

interface Found<Item> {
  readonly total_count: number;
  readonly incomplete_results: boolean;
  readonly items: readonly Item[];
}

export async function searchPage<Item>(
  search: Search<Item>,
  paging: Paging,
  { rest, allowlist }: GitHub,
): Promise<Page<Item>> {
  const { of, query, options, repositoryOf } = search;
  // Octokit leaves a plus sign in `q` as it is, which reads as a space. It encodes a variable in full.
  const reply = await rest(`GET /search/${of}?q={query}`, { query, ...options, ...paging });
  const found = fromGitHub(reply.data as Found<Item>, 'items');

  const { rows, note } = allowlist.sift(found.items, repositoryOf);
  // If anything got past the narrowed query, the count includes it.
  const total = note === undefined ? found.total_count : undefined;
  return {
    ...restPage(reply.headers, rows),
    total,
    notes: [
      found.incomplete_results && 'GitHub ran out of time, so matches may be missing. Narrow the query.',
      (total ?? 0) > MAX_RESULTS &&
        `GitHub gives only the first ${MAX_RESULTS}. Narrow the query to reach the others.`,
      allowlist.isSet && 'Only allowedRepositories were searched.',
    ],
  };
}

export function matching(things: string, query: string): string {
  return `${things} matching “${firstLine(query.replace(/\s+/g, ' '), 300)}”`;
}
