/** The tool that finds issues and pull requests. */
import * as z from 'zod';
import type { Schemas } from '../api/schemas.ts';
import { issueLine, issueRow, repositoryOf } from '../issues/row.ts';
import { fullName } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';
import { withKind } from './issue-kind.ts';
import { narrowed } from './narrow.ts';
import { isAdvanced, queryField } from './query.ts';
import { matching, searchPage } from './search-page.ts';

type Item = Schemas['issue-search-result-item'];

export const searchIssues = listTool({
  name: 'github_search_issues',
  description: 'Search GitHub issues or pull requests across repos, e.g. `crash repo:o/r is:pr is:open`.',
  fields: {
    query: queryField,
    sort: z.enum(['created', 'updated', 'comments', 'reactions']).exactOptional(),
  },
  advice:
    '`label:`, `author:@me`, `updated:>2025-01-31` and `(label:a OR label:b)` work. The index lags, so list issues to find a new one.',
  subject: ({ query }) => matching('results', query),

  async fetch({ query: given, ...order }, paging, github) {
    const { query, note } = withKind(given);
    const syntax = isAdvanced(query) ? 'advanced' : 'standard';
    const page = await searchPage<Item>(
      {
        of: 'issues',
        query: narrowed(query, github.allowlist, syntax),
        options: { ...order, ...(syntax === 'advanced' && { advanced_search: 'true' }) },
        repositoryOf: homeOf,
      },
      paging,
      github,
    );
    return {
      ...page,
      rows: page.rows.map((item) => issueRow(item, homeOf(item))),
      notes: [...(page.notes ?? []), note],
    };
  },
  line: issueLine,
});

function homeOf(item: Item): string {
  return fullName(repositoryOf(item));
}
