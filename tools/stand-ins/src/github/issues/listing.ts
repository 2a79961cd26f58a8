/** A repository's list of issues, pull requests among them. Far into it, only a cursor leads on. */
import { byId, openRepository } from '../access.ts';
import { Refused, type Routes } from '../exchange.ts';
import { issueShape } from './shapes.ts';
import { issuesOf, type Issue } from './state.ts';

const MAX_NUMBERED_ITEMS = 1000;

const VALUES: Readonly<Record<string, (issue: Issue) => readonly (string | number | null)[]>> = {
  assignee: ({ assignees }) => assignees,
  creator: ({ author }) => [author],
  milestone: ({ milestone }) => [milestone],
  type: ({ type }) => [type],
};

const ORDERS: Readonly<Record<string, (issue: Issue) => number>> = {
  created: ({ createdAt }) => createdAt,
  updated: ({ updatedAt }) => updatedAt,
  comments: ({ comments }) => comments.length,
};

export const listingRoutes: Routes = {
  'GET /repos/{owner}/{repo}/issues'(call) {
    const repository = openRepository(call, 'issues');
    const query = new URLSearchParams(call.url.search);
    const key = ORDERS[query.get('sort') ?? 'created'] ?? (() => 0);
    const issues = issuesOf(repository)
      .filter((issue) => matches(issue, query))
      .sort((left, right) => key(left) - key(right));
    if (query.get('direction') !== 'asc') issues.reverse();

    const size = Math.min(100, Number(query.get('per_page') ?? 30));
    const [page, after] = [Number(query.get('page') ?? 1), query.get('after')];
    const start =
      after === null ? (page - 1) * size : issues.findIndex((issue) => cursorOf(issue) === after) + 1;
    if (after === null && start >= MAX_NUMBERED_ITEMS) {
      throw new Refused(
        422,
        'Pagination with the page parameter is not supported for large datasets, please use cursor based pagination (after/before)',
      );
    }

    const shown = issues.slice(start, start + size);
    const body = shown.map((issue) => issueShape(call.world, repository, issue));
    const last = shown.at(-1);
    if (last === undefined || last === issues.at(-1)) return { status: 200, body };
    query.set('page', String(page + 1));
    query.set('after', cursorOf(last));
    const link = `<${byId(call.world.urls.api, repository, call.url)}?${query.toString()}>; rel="next"`;
    return { status: 200, headers: { link }, body };
  },
};

function cursorOf({ number }: Issue): string {
  return btoa(`cursor:v2:${number}`);
}

function matches(issue: Issue, query: URLSearchParams): boolean {
  const labels = query.get('labels')?.split(',') ?? [];
  return (
    [issue.state, 'all'].includes(query.get('state') ?? 'open') &&
    issue.updatedAt >= Date.parse(query.get('since') ?? '1970') &&
    labels.every((label) => includes(issue.labels, label)) &&
    Object.entries(VALUES).every(([name, valuesOf]) => {
      const wanted = query.get(name);
      const values = valuesOf(issue).filter((value) => value !== null);
      if (wanted === 'none' || wanted === '*') return values.length > 0 === (wanted === '*');
      return wanted === null || includes(values, wanted);
    })
  );
}

function includes(values: readonly (string | number)[], wanted: string): boolean {
  return values.some((value) => String(value).toLowerCase() === wanted.toLowerCase());
}
