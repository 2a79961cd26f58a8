/** The tool that finds repositories. */
import * as z from 'zod';
import { repositoryLine, repositoryRow, type ListedRepository } from '../repositories/repository-rows.ts';
import { listTool } from '../tools/list-tool.ts';
import { narrowed } from './narrow.ts';
import { queryField } from './query.ts';
import { matching, searchPage } from './search-page.ts';

export const searchRepositories = listTool({
  name: 'github_search_repositories',
  description: 'Search GitHub repos, e.g. `orm language:go stars:>99`.',
  fields: { query: queryField, sort: z.enum(['stars', 'updated']).exactOptional() },
  advice:
    'Every word must match, so use few. `topic:`, `user:` and `in:readme` work; forks need `fork:true`.',
  subject: ({ query }) => matching('repositories', query),

  async fetch({ query, ...options }, paging, github) {
    const page = await searchPage<ListedRepository>(
      {
        of: 'repositories',
        query: narrowed(query, github.allowlist, 'standard'),
        options,
        repositoryOf: (item) => item.full_name,
      },
      paging,
      github,
    );
    return { ...page, rows: page.rows.map(repositoryRow) };
  },
  line: repositoryLine,
});
