/** The tool that finds users and organisations. */
import type { Schemas } from '../api/schemas.ts';
import { queryField } from '../search/query.ts';
import { matching, searchPage } from '../search/search-page.ts';
import { listTool } from '../tools/list-tool.ts';

export const searchUsers = listTool({
  name: 'github_search_users',
  description: 'Search GitHub users and orgs.',
  fields: { query: queryField },
  switch: 'enablePeopleTools',
  isUnbounded: true,
  advice: '`type:org`, `in:email`, `location:` and `followers:>99` work. Only public profiles are found.',
  subject: ({ query }) => matching('users and organisations', query),

  async fetch({ query }, paging, github) {
    const page = await searchPage<Schemas['user-search-result-item']>(
      { of: 'users', query, options: {}, repositoryOf: ({ login }) => `${login}/*` },
      paging,
      github,
    );
    return { ...page, rows: page.rows.map(({ login, type }) => ({ login, type })) };
  },
  line: ({ login, type }) => (type === 'User' ? login : `${login} (${type})`),
});
